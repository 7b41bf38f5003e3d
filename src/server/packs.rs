//! Importing and removing a server's packs.

use std::mem::take;
use std::time::Duration;

use tokio::task::spawn_blocking;

use super::export::file_stem;
use super::{Answer, Member, Server};
use crate::ids::{GuildId, PackId};
use crate::places::{Places, Taken};
use crate::problem::Problem;
use crate::questions::builtin::Builtin;
use crate::questions::import;
use crate::questions::pack::{Access, MAX_NAME_CHARS, Pack, key};
use crate::records::{Night, PackInfo, Preview, Usage};
use crate::store::packs::{Draft, Published};

const LONGEST_WAIT: Duration = Duration::from_secs(60);

fn tidy_name(name: &str) -> String {
    name.replace(char::is_control, " ").split_whitespace().collect::<Vec<_>>().join(" ")
}

pub(super) fn chosen_name(name: &str) -> Result<String, Problem> {
    match tidy_name(name) {
        name if name.is_empty() || name.chars().count() > MAX_NAME_CHARS => Err(Problem::BadName),
        name if Builtin::from_name(&name).is_some() => Err(Problem::BuiltIn),
        name => Ok(name),
    }
}

/// A usable name from whatever a file is called.
pub fn derived_name(name: &str) -> String {
    let name: String = tidy_name(name).chars().take(MAX_NAME_CHARS).collect();
    match chosen_name(&name) {
        Ok(name) => name,
        Err(Problem::BuiltIn) => format!("our {name}"),
        Err(_) => "our questions".to_owned(),
    }
}

/// An export that comes back under its own file name updates its pack. Discord turns a name's spaces into `_`.
fn name_from_file(stem: &str, saved: &[PackInfo]) -> String {
    let named = |name: fn(&str) -> String| saved.iter().find(|pack| key(&name(&pack.name)) == key(stem));
    let known = named(str::to_owned).or_else(|| named(file_stem));
    known.map_or_else(|| derived_name(&stem.replace('_', " ")), |pack| pack.name.clone())
}

pub(super) async fn queue_for<'a>(places: &'a Places, member: &Member) -> Answer<Taken<'a>> {
    tokio::time::timeout(LONGEST_WAIT, places.take(member.place.guild)).await.map_err(|_| Problem::Busy)
}

/// Big packs take a while, and the threads that serve games must not.
pub async fn off_thread<T: Send + 'static>(work: impl FnOnce() -> Answer<T> + Send + 'static) -> Answer<T> {
    spawn_blocking(work).await.unwrap_or_else(|_| Err(Problem::Fault))
}

impl Server {
    pub(super) async fn take_workbench(&self, member: &Member) -> Answer<Taken<'_>> {
        queue_for(&self.workbench, member).await
    }

    /// Those that this member may know of.
    pub async fn own_pack_names(&self, member: &Member) -> Answer<Vec<String>> {
        let packs = self.store.packs(member.place.guild).await?.into_iter();
        Ok(packs.filter(|pack| member.manages_server || pack.access == Access::Open).map(|pack| pack.name).collect())
    }

    /// Built-in packs first.
    pub async fn pack_names(&self, member: &Member) -> Answer<Vec<String>> {
        let own = self.own_pack_names(member).await?;
        Ok(Builtin::ALL.map(|pack| pack.name().to_owned()).into_iter().chain(own).collect())
    }

    pub async fn list_packs(&self, member: &Member) -> Answer<Vec<PackInfo>> {
        member.require_manager()?;
        Ok(self.store.packs(member.place.guild).await?)
    }

    pub async fn preview_import(
        &self,
        member: &Member,
        name: Option<&str>,
        file_name: &str,
        download: impl Future<Output = Result<Vec<u8>, Problem>>,
    ) -> Answer<Preview> {
        member.require_manager()?;
        let name = name.map(chosen_name).transpose()?;
        let stem = file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem).to_owned();
        // Away from the workbench, so that a download which hangs keeps no other server waiting.
        let _download = queue_for(&self.downloads, member).await?;
        let bytes = download.await?;
        let _workbench = self.take_workbench(member).await?;
        let saved = self.store.packs(member.place.guild).await?;
        let (draft, preview, mut usage) = off_thread(move || {
            let mut import = import::import(&bytes).map_err(Problem::BadFile)?;
            let name = name.or_else(|| import.name.as_deref().map(derived_name));
            let name = name.unwrap_or_else(|| name_from_file(&stem, &saved));
            let pack = Pack::new(take(&mut import.questions)).ok_or(Problem::Fault)?;
            let draft = Draft::with_uploads(&name, pack.questions(), take(&mut import.uploads));
            let usage = Usage::with(&saved, &draft.info);
            let replaces = saved.into_iter().find(|old| key(&old.name) == key(&name));
            let preview = Preview { import, pack, draft: draft.info.clone(), replaces };
            Ok((draft, preview, usage))
        })
        .await?;
        usage.bytes +=
            draft.upload_bytes() + self.store.upload_bytes_beside(member.place.guild, &draft.info.name).await?;
        if usage.is_over_quota() {
            return Err(Problem::OverQuota(usage));
        }
        self.store.save_draft(member.place.guild, draft, self.manager.now()).await?;
        Ok(preview)
    }

    pub(super) async fn publish(&self, guild: GuildId, draft: PackId, access: Option<Access>) -> Answer<PackInfo> {
        match self.store.publish_as(guild, draft, access, self.manager.now()).await? {
            Published::Saved(pack) => Ok(pack),
            Published::NoDraft => Err(Problem::NoDraft),
            Published::OverQuota(usage) => Err(Problem::OverQuota(usage)),
        }
    }

    /// Without `access`, a pack stays as it was, and a new one is open.
    pub async fn confirm_import(&self, member: &Member, draft: PackId, access: Option<Access>) -> Answer<PackInfo> {
        member.require_manager()?;
        let _workbench = self.take_workbench(member).await?;
        self.publish(member.place.guild, draft, access).await
    }

    pub async fn set_access(&self, member: &Member, id: PackId, access: Access) -> Answer<PackInfo> {
        member.require_manager()?;
        let _workbench = self.take_workbench(member).await?;
        let pack = self.list_packs(member).await?.into_iter().find(|pack| pack.id == id).ok_or(Problem::PackChanged)?;
        self.store.set_access(member.place.guild, &pack.name, access).await?;
        Ok(PackInfo { access, ..pack })
    }

    pub async fn cancel_import(&self, member: &Member, draft: PackId) -> Answer<()> {
        member.require_manager()?;
        self.store.discard_draft(member.place.guild, draft).await?.then_some(()).ok_or(Problem::NoDraft)
    }

    /// The pack of that name, and the nights that would play it.
    pub async fn pack_in_use(&self, member: &Member, pack: &str) -> Answer<(PackInfo, Vec<Night>)> {
        member.require_manager()?;
        let name = chosen_name(pack)?;
        let found = self.store.packs(member.place.guild).await?.into_iter().find(|pack| key(&pack.name) == key(&name));
        let found = found.ok_or(Problem::NoSuchPack(name))?;
        let mut nights = self.store.nights(member.place.guild).await?;
        nights.retain(|night| key(night.plan.preferences.pack(night.plan.game)) == key(&found.name));
        Ok((found, nights))
    }

    pub async fn remove_pack(&self, member: &Member, id: PackId) -> Answer<PackInfo> {
        member.require_manager()?;
        let guild = member.place.guild;
        let _workbench = self.take_workbench(member).await?;
        let pack = self.store.packs(guild).await?.into_iter().find(|pack| pack.id == id).ok_or(Problem::PackChanged)?;
        self.store.remove_pack(guild, &pack.name, self.manager.now()).await?;
        Ok(pack)
    }
}
