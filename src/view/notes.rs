//! Private sentences: what was done, or why not and what to do instead.

use super::cast::Cast;
use super::control::{ServerVerb, Verb};
use super::question::letter;
use super::screen::{Button, Screen, Tone};
use super::text::{list, name, relative};
use crate::ids::{ReportId, RoleId};
use crate::questions::lineup::Subject;
use crate::table::roster::{MAX_PLAYERS, MAX_SPECTATORS};
use crate::table::{Action, Options, Receipt, Refusal, Table};
use crate::time::Time;

const START_ONE: &str = "Start one with `/hockey start` or `/gridlock start`.";

/// What keeps a request from its table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    NoGame,
    GameGone,
    ChannelBusy,
    TooManyGames(usize),
    NoSuchPack(String),
    EmptyCategory(Subject),
    RelaxedWithLimit,
    OutOfRange,
    StartersOnly(RoleId),
    ManagersOnly,
    /// The names of the permissions that the bot lacks.
    Missing(Vec<&'static str>),
    /// It can host a game without these, but not notice a deleted board.
    CannotRead(Vec<&'static str>),
    NotInThread,
    CouldNotPost,
    /// A side that lost the channel's last game has until then to appeal.
    AwaitsAppeal(Time),
    NewerGame,
    Unreadable,
    /// The server's filter refuses the board, whatever is left off it.
    Blocked,
    StillBlocked,
    NotSaved,
    NotLoaded,
    Flood,
    Restarting,
    FormTooLate,
    UnknownControl,
    ServersOnly,
    Fault,
    Stopped,
}

impl Trouble {
    pub fn check(options: &Options) -> Result<(), Trouble> {
        match options {
            _ if !options.is_valid() => Err(Trouble::OutOfRange),
            _ if options.is_relaxed() && options.minutes.is_some() => Err(Trouble::RelaxedWithLimit),
            _ => Ok(()),
        }
    }
}

pub fn trouble(trouble: &Trouble) -> Screen {
    Screen::say(match trouble {
        Trouble::NoGame => format!("There is no game in this channel. {START_ONE}"),
        Trouble::GameGone => format!("That game is over. {START_ONE}"),
        Trouble::ChannelBusy => "This channel has a game already. `/game board` shows it, and its host can use \
                                 `/game end`. For a second game, use a thread or another channel."
            .into(),
        Trouble::TooManyGames(limit) => {
            format!("This server has {limit} games going, which is the most. End one first.")
        }
        Trouble::NoSuchPack(pack) => {
            format!("This server has no pack called **{}**. Pick one from the list as you type.", name(pack, 100))
        }
        Trouble::EmptyCategory(subject) => format!(
            "The category **{}** has no questions left to ask. Add some with `/questions add`, or pick another pack.",
            name(subject.category().unwrap_or("Mixed"), 100)
        ),
        Trouble::RelaxedWithLimit => {
            "A relaxed game takes days, so it cannot have `minutes`. Leave one of them out.".into()
        }
        Trouble::OutOfRange => {
            "One of those options is out of range. Type the command again, and follow its hints.".into()
        }
        Trouble::StartersOnly(role) => {
            format!("On this server only <@&{role}> and managers start games. Ask one of them.")
        }
        Trouble::ManagersOnly => "That needs the Manage Server permission. Ask one of the server's managers.".into(),
        Trouble::Missing(permissions) => format!(
            "I lack **{}** in this channel, so nothing can be played and no clock is running. Ask a moderator to give \
             that to my role, then try again.",
            list(permissions.iter().map(|&permission| permission.to_owned()))
        ),
        Trouble::CannotRead(permissions) => format!(
            "I lack **{}** here. The game works, but if its board is deleted I may not notice before a clock runs out.",
            list(permissions.iter().map(|&permission| permission.to_owned()))
        ),
        Trouble::NotInThread => {
            "This thread is private, and I am not in it. Mention me here once, then try again.".into()
        }
        Trouble::CouldNotPost => {
            "I was not allowed to post here, so the game has waited and no clock ran. I need **View \
            Channel, Send Messages and Embed Links**. A thread must not be locked, and in a private one somebody must \
            mention me. I'm trying again now."
                .into()
        }
        Trouble::AwaitsAppeal(until) => format!(
            "The side that lost the last game may still appeal. You can begin once they have joined, or {}.",
            relative(*until)
        ),
        Trouble::NewerGame => "I'm being upgraded. Your game is safe; try again in a few seconds.".into(),
        Trouble::Unreadable => "I could not read what Discord sent me, so nothing has changed. It is in my log.".into(),
        Trouble::Blocked => "This server's AutoMod blocks the board, so the game waits and no clock runs. Once a \
                             moderator has changed the rule, `/game board` brings it back. Or the host can use \
                             `/game end`, and start again with another pack."
            .into(),
        Trouble::StillBlocked => "This server's AutoMod has blocked the board, and no clock has run. I'm trying again \
                                  now. If no board comes, ask a moderator about the rule, or the host for `/game end`."
            .into(),
        Trouble::NotSaved => {
            "That was not saved, so nothing has changed and no clock is running. Try again in a moment.".into()
        }
        Trouble::NotLoaded => "I can't reach my database, so that was not saved or done. Try again in a moment.".into(),
        Trouble::Flood => "That is too many clicks at once. Wait a few seconds and try again.".into(),
        Trouble::Restarting => "I'm restarting. Your game is safe; try again in a few seconds.".into(),
        Trouble::FormTooLate => "I was too slow to open the form. Please press the button again.".into(),
        Trouble::UnknownControl => "I don't know that control. `/game board` shows the game as it is now.".into(),
        Trouble::ServersOnly => "I host games in a server's channels. Use that command there.".into(),
        Trouble::Fault => "Something went wrong on my side, and nothing has changed. Please try again.".into(),
        Trouble::Stopped => format!(
            "A fault has stopped the game in this channel. It is kept for whoever runs the bot to look at. {START_ONE}"
        ),
    })
}

pub fn refusal(table: &Table, refusal: Refusal) -> Screen {
    let cast = Cast::new(table);
    let command = table.options.setup.kind().key();
    let host = || cast.host().map(|host| format!(", {host},")).unwrap_or_default();
    Screen::say(match refusal {
        Refusal::Stale => "The game has moved on, so that did nothing. Use the newest board, or `/game board`.".into(),
        Refusal::Over => return trouble(&Trouble::GameGone),
        Refusal::NotBegun => "The game has not begun. Press Join in the lobby, and the host presses Begin.".into(),
        Refusal::AlreadyBegun => "The game has begun already. `/game board` shows it.".into(),
        Refusal::HostOnly => format!("Only the host{} or somebody who may manage messages can do that.", host()),
        Refusal::NotPlaying => format!("You are not in this game. `/{command} join` takes a seat, if there is one."),
        Refusal::NotYourMove(side) => {
            format!("It's {} to move. When the question comes, you can answer it too, for a point.", cast.side(side))
        }
        Refusal::IllegalMove => "That move is not open to you now. Use the buttons on the newest board.".into(),
        Refusal::AlreadySeated => "You are in already. `/game leave` gives up your seat.".into(),
        Refusal::NoLateSeat => {
            "This game has begun and has no seat for you, but you can play along: answer any question for a point."
                .into()
        }
        Refusal::NoSwitching => "Nobody can change sides once the game has begun. Join puts you back on yours.".into(),
        Refusal::NoSeatFree => "Every seat is taken. The host can free one from the Host panel.".into(),
        Refusal::Crowded => format!("This game is full, at {MAX_PLAYERS} players. Start one in a thread."),
        Refusal::AudienceFull => format!("{MAX_SPECTATORS} people are playing along already, which is the most."),
        Refusal::TeamHasName => "Your team has a name, and only its captain can change it.".into(),
        Refusal::Removed => "The host removed you from this game. You can join the next one.".into(),
        Refusal::NoSuchPerson => "That person is not playing. Press Host again for the current list.".into(),
        Refusal::NoSuchSide => "That seat or team is not open. Pick another on the newest board.".into(),
        Refusal::NeedTwoSides => {
            "A game needs two sides. Wait for somebody to join, or add a computer opponent.".into()
        }
        Refusal::NeedAPerson => "A game needs at least one person. Press Join first.".into(),
        Refusal::TooFewToDeal => "There are not enough players for that many teams. Pick fewer.".into(),
        Refusal::WrongSubjects => format!("Pick {} subjects that still have questions.", table.subjects.len()),
        Refusal::Paused => format!("The game is paused. The host{} can use `/game resume`.", host()),
        Refusal::NotPaused => "The game is not paused. `/game board` shows it.".into(),
        Refusal::AppealOpen => "An appeal is being heard, and the clocks are stopped. Wait for its result.".into(),
        Refusal::NoQuestion => "No question is open. Use the newest board.".into(),
        Refusal::EmptyText => "That was empty. Press the button again, and type something.".into(),
        Refusal::TextTooLong(limit) => format!("That is over {limit} characters. Try something shorter."),
        Refusal::SayItAloud(reader) => format!("Say your answer aloud, and {} will judge it.", cast.side(reader)),
        Refusal::ReaderOnly => "Only the reader sees the answer. Say yours aloud, or press Play along.".into(),
        Refusal::ReaderKnows => "Your side reads this question, so it cannot play along. Wait for the next.".into(),
        Refusal::CaptainOnly => "Only the captain submits the team's answer. Press Answer to suggest one.".into(),
        Refusal::AlreadyAttempted => {
            "You have tried an answer, so it is too late for a clue card. Answer again.".into()
        }
        Refusal::TooLateToAppeal => {
            "It is too late to appeal that verdict. You can still flag the last question.".into()
        }
        Refusal::AlreadyAppealed => "That verdict has had its appeal. You can still flag the question.".into(),
        Refusal::NoAppealsLeft => {
            "Your side has lost two appeals, which is the limit. You can still flag a question.".into()
        }
        Refusal::NotYoursToDecide => {
            "The other sides or the host decide this appeal. Make your case in the chat.".into()
        }
    })
}

pub fn receipt(table: &Table, receipt: &Receipt) -> Screen {
    let cast = Cast::new(table);
    let typed = |text: &str| format!("“{}”", name(text, 100));
    Screen::say(match receipt {
        Receipt::Joined(side) if table.roster.teams => format!("You are on {}.", cast.side(*side)),
        Receipt::Joined(_) => "You are in.".to_owned(),
        Receipt::Left => "You have left the game. You can still play along.".to_owned(),
        Receipt::Voted(place) => format!("You voted **{}**. Press another letter to change it.", letter(*place)),
        Receipt::Suggested(text) => format!("You suggested {} to your captain.", typed(text)),
        Receipt::PickedAlong(place) => format!("Playing along with **{}**: a point if it's right.", letter(*place)),
        Receipt::TypedAlong(text) => format!("Playing along with {}: a point if it's right.", typed(text)),
        Receipt::Remembered(form) => format!("In this game, {} now counts as right for that question.", typed(form)),
        Receipt::BeSpecific => {
            let again = cast.button("Answer", Verb::AnswerForm).toned(Tone::Primary);
            return Screen::say("Can you be more specific? You have one more try.").with_buttons([again]);
        }
    })
}

/// For an action that came by command or from a private message, where the board is not the reply.
pub fn done(action: &Action) -> Screen {
    Screen::say(match action {
        Action::Join => "You are in.",
        Action::Leave | Action::LeaveToComputer => "You have left the game.",
        Action::Rule(_) => "Thank you. Your verdict is on the board.",
        Action::Type(_) | Action::Adopt(_) => "Your answer is in. The verdict is on the board.",
        Action::End => "It is over.",
        _ => "Done.",
    })
}

/// For a command whose own reply could not carry the board.
pub fn board_follows() -> Screen {
    Screen::say("Done. The board follows in the channel.")
}

pub fn flagged(report: ReportId) -> Screen {
    Screen::say("Thank you. This server's managers will see that question in `/questions reports`.")
        .with_buttons([Button::new(ServerVerb::Explain(report).id(), "Say what is wrong")])
}

pub fn reports_full() -> Screen {
    Screen::say("This server has too many open reports. Ask a manager to go through `/questions reports`.")
}

/// `remembered` is the host's receipt. A manager can take the answer for the whole server at once.
pub fn suggested(remembered: Screen, report: ReportId, is_manager: bool) -> Screen {
    let accept = is_manager.then(|| Button::new(ServerVerb::Accept(report).id(), "Accept on this server"));
    let text = format!("{} A manager can make that last, in `/questions reports`.", remembered.content);
    Screen::say(text).with_buttons(accept)
}
