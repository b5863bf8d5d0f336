//! What a table adds to its match, on screen and in speech: who is here, the score, and trouble.

use kalah_engine::Side;
use kalah_model::{
    Action, Command, Match, Player, Role, Score,
    client::{ClientTable, News, Trouble},
};

use crate::{
    board::{Cue, Phase, Scene},
    play::{
        match_scene::{self, join_notes},
        narration::{self, Narration},
    },
    text::{game, isolated, t},
};

/// The table as it stands, with the viewer's own move if that is still on its way.
pub(super) fn current(table: &ClientTable) -> Scene {
    let optimistic = table.optimistic();
    let scene = scene(table, optimistic.as_ref().unwrap_or(table.state()));
    let waiting = waiting(table);
    if waiting == "resignation" || (optimistic.is_some() && scene.phase != Phase::Waiting) {
        let headline = t!(sending, waiting = waiting, held = table.trouble().is_some());
        return Scene { phase: Phase::Waiting, outcome: None, headline, ..scene };
    }
    scene
}

/// What to say to someone who has just opened the table.
pub(super) fn introduction(table: &ClientTable) -> Vec<Cue> {
    let (mut narration, scene) = (Narration::default(), current(table));
    narration.introduce(table.state(), &scene);
    if !table.state().is_joined() {
        narration.push(Cue::Say(scene.notice.clone()));
    }
    narration.finish(scene)
}

pub(super) fn cues(table: &ClientTable, news: Vec<News>) -> Vec<Cue> {
    let mut narration = Narration::default();
    for news in news {
        match news {
            News::Predicted(sowing) => narration.push(Cue::Move(sowing)),
            News::Confirmed => narration.prompt_after_move(table.state()),
            News::Happened(transition) => {
                narration.event(&transition, scene(table, &transition.after))
            }
            News::Jumped => {
                narration.tell(t!(caught_up));
                let scene = current(table);
                let last_turn = scene.game.turns().next_back().unwrap_or_default();
                last_turn.iter().for_each(|&sowing| {
                    narration.push(Cue::Say(scene.players.announcement(sowing)))
                });
                narration.introduce(table.state(), &scene);
            }
            News::Overtaken(Command::Sow(_)) => narration.tell(t!(move_overtaken)),
            News::Overtaken(_) => narration.tell(t!(command_overtaken)),
            News::Refused(Command::Sow(_), reason) => {
                narration.tell(t!(move_refused, reason = reason))
            }
            News::Refused(_, reason) => narration.tell(reason),
            News::Presence { role, here } => {
                if let Some(Player::Person(name)) = table.state().player(role) {
                    let name = isolated(name);
                    narration.push(Cue::Say(if here {
                        t!(player_here, name = name)
                    } else {
                        t!(player_away, name = name)
                    }));
                }
            }
            News::Trouble(trouble) => narration.push(Cue::Say(explain(table, trouble))),
            News::Recovered(trouble) => {
                let words = if let Trouble::Explained(_) = trouble {
                    t!(connected)
                } else {
                    t!(connection_back)
                };
                narration.push(Cue::Say(words.clone()));
                narration.push(Cue::Mention(words));
            }
        }
    }
    narration.finish(current(table))
}

fn scene(table: &ClientTable, state: &Match) -> Scene {
    let mut scene = match_scene::scene(state, table.seat());
    for side in Side::ALL {
        let (role, note) = (state.role_of(side), &mut scene.notes[side.index()]);
        let presence = match state.player(role) {
            Some(Player::Person(_)) if table.seat() == Some(role) => Some(t!(note_you)),
            Some(Player::Person(_)) if table.is_here(role) => Some(t!(note_here)),
            Some(Player::Person(_)) => Some(t!(note_away)),
            _ => None,
        };
        for more in [presence, points(state.score(), role)].into_iter().flatten() {
            *note = join_notes(std::mem::take(note), &more);
        }
    }
    scene.notice = match (table.trouble(), state.offer()) {
        (Some(trouble), _) => explain(table, trouble),
        (None, Some(offer)) => narration::offer(state, offer, &scene.players),
        _ if table.seat().is_none() && !state.is_joined() => {
            t!(ask_for_invite, name = scene.players.name(state.side_of(Role::Host)))
        }
        _ if !state.is_joined() && !state.takeback(Role::Guest).is_empty() => t!(send_new_invite),
        _ => String::new(),
    };
    scene
}

fn points(score: Score, role: Role) -> Option<String> {
    (score.games() > 0).then(|| t!(note_score, points = game::points(score.half_points(role))))
}

/// The `$waiting` of a message: the weightiest command that the server has yet to judge.
fn waiting(table: &ClientTable) -> &'static str {
    let weight = |action: &Action| match action.command {
        Command::Resign => 3,
        Command::Sow(_) => 2,
        _ => 1,
    };
    ["nothing", "request", "move", "resignation"]
        [table.pending().iter().map(weight).max().unwrap_or(0)]
}

fn explain(table: &ClientTable, trouble: Trouble) -> String {
    match trouble {
        Trouble::Disconnected => t!(connection_lost, waiting = waiting(table)),
        Trouble::Unreachable => t!(unreachable),
        Trouble::Explained(reason) => reason,
    }
}
