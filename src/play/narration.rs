//! Turns a match's events into the board's cues: what is seen and said of each, and in what order.

use kalah_engine::write_moves;
use kalah_model::{Closure, Event, Match, Offer, Proposal, Role, Transition};

use crate::{
    board::{Cue, Phase, Scene, Sound},
    text::{Players, t},
};

/// Cues for things that the page learned together.
#[derive(Default)]
pub(super) struct Narration {
    cues: Vec<Cue>,
    /// The last thing told, which stays in the status line.
    remark: Option<String>,
    prompt: Prompt,
}

/// What to say about the turn once everything else has been said.
#[derive(Clone, Copy, Default, PartialEq)]
enum Prompt {
    #[default]
    Nothing,
    /// If it is the viewer's, as after their own extra turn.
    Quiet,
    /// The same, with a chime.
    Chime,
    /// Whoever's it is, since the board alone does not show that.
    Always,
}

impl Narration {
    pub(super) fn push(&mut self, cue: Cue) {
        if let Cue::Move(_) = cue {
            self.remark = None;
        }
        self.cues.push(cue);
    }

    /// Says it in the same breath as the last thing said.
    #[cfg(any(feature = "ssr", feature = "local"))]
    pub(super) fn add_to_last(&mut self, second: String) {
        let last = self.cues.iter_mut().rfind(|cue| matches!(cue, Cue::Say(_)));
        if let Some(Cue::Say(first)) = last.filter(|_| !second.is_empty()) {
            *first = t!(sentences, first = first, second = second);
        }
    }

    /// Says it aloud and in the status line.
    pub(super) fn tell(&mut self, sentence: String) {
        self.remark = Some(sentence.clone());
        self.push(Cue::Say(sentence));
    }

    /// Prompts as the last move of `state` calls for.
    pub(super) fn prompt_after_move(&mut self, state: &Match) {
        let again = state.game().sowings().last().is_some_and(|last| last.extra_turn());
        self.prompt = if again { Prompt::Quiet } else { Prompt::Chime };
    }

    /// Says how a match stands, to someone who has not followed it.
    pub(super) fn introduce(&mut self, state: &Match, scene: &Scene) {
        if scene.phase == Phase::Over {
            self.push(Cue::Say(t!(spoken, headline = scene.headline)));
        }
        self.cues
            .extend(state.offer().map(|standing| Cue::Say(offer(state, standing, &scene.players))));
        self.prompt = Prompt::Quiet;
    }

    /// `scene` is the match just after the event.
    pub(super) fn event(&mut self, Transition { event, after }: &Transition, scene: Scene) {
        let (players, headline) = (scene.players.clone(), scene.headline.clone());
        match event {
            Event::Moved(_) => after
                .game()
                .sowings()
                .last()
                .into_iter()
                .for_each(|&last| self.push(Cue::Move(last))),
            Event::NewGame => self.push(Cue::HoldResult),
            _ => {}
        }
        self.push(Cue::show(scene));
        match *event {
            Event::Moved(_) => self.prompt_after_move(after),
            Event::Offered { .. } => {
                self.cues.extend(after.offer().map(|new| Cue::Say(offer(after, new, &players))));
            }
            Event::OfferClosed { by, proposal, closure } => {
                self.tell(closed(after, &players, by, proposal, closure));
            }
            Event::Finished(_) => {
                self.cues
                    .extend([Cue::Say(t!(spoken, headline = headline)), Cue::Play(Sound::End)]);
                self.prompt = Prompt::Nothing;
            }
            Event::Joined(_) => self.begin(t!(game_begins)),
            Event::TakenBack { moves, .. } => self.begin(t!(taken_back, moves = moves)),
            Event::Resumed => self.begin(t!(game_goes_on)),
            Event::NewGame => self.begin(t!(new_game_swapped)),
        }
    }

    /// `scene` is the match as it now stands.
    pub(super) fn finish(mut self, scene: Scene) -> Vec<Cue> {
        let mine = scene.phase == Phase::YourMove;
        let turn = Cue::Say(t!(spoken, headline = scene.headline));
        self.cues.push(Cue::show(scene));
        self.cues.extend(self.remark.map(Cue::Remark));
        match self.prompt {
            Prompt::Chime | Prompt::Always if mine => {
                self.cues.extend([turn, Cue::Play(Sound::YourTurn)])
            }
            Prompt::Quiet if mine => self.cues.push(turn),
            Prompt::Always => self.cues.push(turn),
            _ => {}
        }
        self.cues
    }

    fn begin(&mut self, sentence: String) {
        self.tell(sentence);
        self.prompt = Prompt::Always;
    }
}

/// What a standing offer is. A takeback names the moves that would go, and whose turn would follow.
pub(super) fn offer(state: &Match, Offer { by, proposal, .. }: Offer, players: &Players) -> String {
    let side = state.side_of(by);
    let (who, name) = (players.who(side), players.name(side));
    if proposal != Proposal::Takeback {
        return t!(offered, who = who, name = name, proposal = proposal);
    }
    let undone = state.takeback(by);
    let moves = write_moves(undone.iter().map(|sowing| sowing.pit()));
    t!(asked_takeback, who = who, name = name, count = undone.len(), moves = moves)
}

fn closed(
    state: &Match,
    players: &Players,
    by: Role,
    proposal: Proposal,
    closure: Closure,
) -> String {
    let answered = matches!(closure, Closure::Accepted | Closure::Declined);
    let side = state.side_of(if answered { by.other() } else { by });
    let (who, name) = (players.who(side), players.name(side));
    match closure {
        Closure::Accepted => t!(offer_accepted, who = who, name = name, proposal = proposal),
        Closure::Declined => t!(offer_declined, who = who, name = name, proposal = proposal),
        Closure::Withdrawn => t!(offer_withdrawn, who = who, name = name, proposal = proposal),
        Closure::Lapsed => t!(offer_lapsed, who = who, name = name, proposal = proposal),
        Closure::Crossed => t!(offer_crossed, who = who, name = name, proposal = proposal),
        Closure::Matched => t!(offer_matched, proposal = proposal),
    }
}
