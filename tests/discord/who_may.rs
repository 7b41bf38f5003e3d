//! Tries every cell of a page's table of "Who may do what".

use futures_util::{StreamExt, stream};

/// `trial` gives a row's scene and its deeds. `allows` has the role at a place in `roles` try one.
pub async fn try_every_cell<Scene: Copy, Deed: Copy + 'static, Stage>(
    page: &str,
    roles: [&str; 6],
    trial: fn(&str) -> (Scene, &'static [Deed]),
    set: impl AsyncFn(Scene) -> Stage,
    allows: impl AsyncFn(&Stage, usize, Deed) -> bool,
) {
    let section = page.split("## Who may do what").nth(1).unwrap();
    let lines = section.lines().skip_while(|line| !line.starts_with('|')).take_while(|line| line.starts_with('|'));
    let rows: Vec<Vec<&str>> = lines.map(|line| line.split('|').skip(1).map(str::trim).collect()).collect();
    assert!(rows[0][1..7] == roles && rows.len() > 20);

    let try_row = async |row: &Vec<&str>| {
        let (scene, deeds) = trial(row[0]);
        let mut untouched = None;
        for (role, name) in roles.iter().enumerate() {
            let stage = match untouched.take() {
                Some(stage) => stage,
                None => set(scene).await,
            };
            let may = row[1 + role] == "✓";
            for (place, &deed) in deeds.iter().enumerate() {
                assert_eq!(allows(&stage, role, deed).await, may, "{name}: {} (deed {place})", row[0]);
            }
            untouched = (!may).then_some(stage);
        }
    };
    stream::iter(&rows[2..]).for_each_concurrent(4, try_row).await;
}
