//! `kalah review`.

use anyhow::{Context, Result};
use kalah_engine::{Cpu, Game, Verdict, turning_point};
use kalah_model::study::Findings;
use serde_json::json;

use crate::Common;
use crate::input::GameInput;
use crate::progress::Progress;

#[derive(Debug, clap::Args)]
pub struct Review {
    #[command(flatten)]
    game: GameInput,
    #[command(flatten)]
    common: Common,
}

impl Review {
    pub(crate) fn run(self) -> Result<()> {
        let verdicts = judge(&self.game.read(self.common)?)?;
        let turn = turning_point(&verdicts, None);
        for (index, &verdict) in verdicts.iter().enumerate() {
            self.print(index + 1, verdict, turn == Some(index))?;
        }
        Ok(())
    }

    fn print(&self, number: usize, verdict: Verdict, turned: bool) -> Result<()> {
        let Verdict { played, value, best, best_value } = verdict;
        let (loss, grade) = (verdict.loss(), verdict.grade());
        let about = if verdict.is_exact() { "" } else { "~" };
        let remark = if grade.is_error() { grade.name() } else { "" };
        let text = format!(
            "{number:>3}. {played}  value {:>4}  loss {:>3}  best {best}  {remark}{}",
            value.to_string(),
            format!("{about}{loss}"),
            if turned { ", the turning point" } else { "" },
        );
        let json = json!({
            "number": number,
            "move": played.to_string(),
            "value": value.margin(),
            "loss": loss,
            "best": best.to_string(),
            "best_value": best_value.margin(),
            "exact": verdict.is_exact(),
            "grade": grade.name(),
            "turning_point": turned,
        });
        self.common.print(text.trim_end(), json)
    }
}

fn judge(game: &Game) -> Result<Vec<Verdict>> {
    let (mut cpu, mut findings, progress) = (Cpu::new(), Findings::default(), Progress::start());
    let moves = || game.sowings().iter().copied();
    findings.review(game, &mut cpu, |findings| {
        let done = moves().filter_map(|sowing| findings.verdict(sowing)).count();
        progress.report_part("reviewing", done as u64, moves().len() as u64);
    });
    let verdicts = moves().map(|sowing| findings.verdict(sowing));
    verdicts.collect::<Option<_>>().context("a move of the game could not be judged")
}
