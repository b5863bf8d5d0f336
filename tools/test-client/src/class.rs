//! A room's organiser and its players, who do what its pages would.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use rand::seq::IteratorRandom;
use serde_json::json;
use tokio::{sync::watch, time::sleep};

use crate::{Reply, Visitor};

#[derive(Clone)]
pub struct Class {
    pub organiser: Visitor,
    /// As `/room/ID`.
    pub path: String,
    pub code: String,
    /// How often a player has reached a board.
    pub arrivals: watch::Sender<usize>,
}

impl Class {
    pub async fn open(visitor: &Visitor) -> Result<Self> {
        let mut organiser = visitor.stranger();
        let path = organiser.submit("/rooms", "").await?.header("location").to_owned();
        let page = organiser.get(&path).await?;
        let code = page.attribute("data-room-code").context("no room was opened")?.into();
        Ok(Self { organiser, path, code, arrivals: watch::Sender::default() })
    }

    /// A new browser types `code` and then a name.
    pub async fn enter(&self, code: &str, name: &str) -> Result<Visitor> {
        let (mut pupil, door) = (self.organiser.stranger(), format!("/r/{code}"));
        pupil.get(&door).await?;
        let entered = pupil.submit(&door, &format!("name={name}")).await?;
        ensure!(entered.status == 303, "could not come in: status {}", entered.status);
        Ok(pupil)
    }

    /// `order` is a query string, such as `do=start&round=1`.
    pub async fn order(&self, order: &str) -> Result<Reply> {
        self.organiser.clone().submit(&self.path, order).await
    }

    /// Waits, plays each game at random, and waits again, for ever. It rides out any outage.
    pub async fn attend(self, mut pupil: Visitor, thought: Duration) {
        loop {
            if self.play_next(&mut pupil, thought).await.is_err() {
                sleep(Duration::from_millis(200)).await;
            }
        }
    }

    async fn play_next(&self, pupil: &mut Visitor, thought: Duration) -> Result<()> {
        pupil.get(&format!("{}/me", self.path)).await?;
        let mut waiting = pupil.connect(&format!("{}/me/live", self.path)).await?;
        let id = loop {
            let news = waiting.text().await?;
            if let Some((_, link)) = news.split_once("\"/t/").filter(|_| news.contains("data-go")) {
                break link[..32].to_owned();
            }
        };
        drop(waiting);
        let page = pupil.get(&format!("/t/{id}")).await?.body;
        let seat = if page.contains("seat&quot;:&quot;host") { "host" } else { "guest" };
        let (mut table, mut answered) = (pupil.watch(&id).await?, None);
        self.arrivals.send_modify(|arrivals| *arrivals += 1);
        loop {
            let update = table.next().await?;
            let Some(pit) = update.legal.split_whitespace().choose(&mut rand::rng()) else {
                // The result stays up for a moment.
                sleep(thought.max(Duration::from_millis(100))).await;
                return Ok(());
            };
            let counter = update.table.counter;
            if pit.starts_with('S') == (update.table.south == seat)
                && answered.replace(counter) != Some(counter)
            {
                sleep(thought.mul_f32(rand::random_range(0.5..1.5))).await;
                table
                    .say(
                        &json!({ "seat": seat, "counter": counter, "command": { "sow": pit } })
                            .to_string(),
                    )
                    .await?;
            }
        }
    }
}
