//! Two players at one table. They ride out any outage, and check everything that they are told.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use futures_util::FutureExt;
use kalah_engine::{Game, Pit, Rules};
use rand::seq::{IndexedRandom, IteratorRandom};
use serde_json::json;
use tokio::time::{Instant, sleep, sleep_until, timeout};

use crate::{Socket, Update, Visitor, socket::TIMEOUT};

const RETRY_PAUSE: Duration = Duration::from_millis(100);

pub struct Pair {
    pub id: String,
    /// The moves sent so far. The last may not have been stored yet.
    pub game: Game,
    /// The host, who is South, and the guest.
    seats: [Seat; 2],
    nodes: Vec<String>,
}

struct Seat {
    visitor: Visitor,
    socket: Option<Socket>,
    /// The most moves that this player has been told of.
    seen: usize,
}

/// A promise of the server's that was broken, as opposed to a connection that was.
#[derive(Debug)]
struct Broken(String);

impl std::fmt::Display for Broken {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.0)
    }
}

impl Pair {
    /// Seats the host at the first of `nodes` and the guest at the last.
    pub async fn open(visitor: &Visitor, nodes: &[String]) -> Result<Self> {
        Self::open_timed(visitor, nodes, "").await
    }

    /// The same with a `clock`, such as `180+2`. A loss on time then counts as a broken promise.
    pub async fn open_timed(visitor: &Visitor, nodes: &[String], clock: &str) -> Result<Self> {
        let mut seats = [&nodes[0], &nodes[nodes.len() - 1]].map(|node| {
            let mut visitor = visitor.stranger();
            visitor.address.clone_from(node);
            Seat { visitor, socket: None, seen: 0 }
        });
        let (id, invite) = seats[0].visitor.open(&format!("name=Host&clock={clock}")).await?;
        seats[1].visitor.join(&invite).await?;
        let mut pair = Self { id, game: Game::new(Rules::default()), seats, nodes: nodes.to_vec() };
        pair.connect().await?;
        Ok(pair)
    }

    pub fn is_over(&self) -> bool {
        self.game.position().turn().is_none()
    }

    /// Plays one random move, and returns how long the opponent took to hear of it.
    pub async fn step(&mut self) -> Result<Duration> {
        let pit = self.game.position().legal().choose(&mut rand::rng()).context("game over")?;
        self.game.play(pit)?;
        let deliver = async {
            // As a page does, it tries its socket first.
            let mut by_socket = true;
            loop {
                match self.attempt(pit, std::mem::take(&mut by_socket)).await {
                    Err(error) if !error.is::<Broken>() => sleep(RETRY_PAUSE).await,
                    outcome => return outcome,
                }
            }
        };
        timeout(TIMEOUT, deliver).await.context("a move never reached both players")?
    }

    /// Keeps the sockets alive while no one moves.
    pub async fn idle_until(&mut self, deadline: Instant) {
        let [host, guest] = &mut self.seats;
        let listen = async |seat: &mut Seat| while seat.hear(&self.game).await.is_ok() {};
        tokio::select! {
            () = sleep_until(deadline) => {}
            _ = async { tokio::join!(listen(host), listen(guest)) } => sleep_until(deadline).await,
        }
    }

    async fn attempt(&mut self, pit: Pit, by_socket: bool) -> Result<Duration> {
        self.connect().await?;
        let (mover, moves) = (pit.side().index(), self.game.sowings().len());
        let mut visitor = self.seats[mover].visitor.clone();
        let sent = Instant::now();
        let seat = ["host", "guest"][mover];
        let arguments = json!({ "id": self.id, "seat": seat, "counter": moves - 1, "command": { "sow": pit.to_string() } });
        if let (true, Some(socket)) = (by_socket, &mut self.seats[mover].socket) {
            socket.say(&arguments.to_string()).await?;
        }
        let post = async {
            if by_socket {
                return Ok(false);
            }
            let reply = visitor.call("act", arguments).await?;
            // A repeat of a move that was stored is refused as late, and the sockets then show it.
            let repeat = reply.status == 409 && reply.body.contains("too late");
            ensure!(reply.status != 503, "the database is away");
            ensure!(reply.status == 200 || repeat, Broken(format!("{pit}: {}", reply.body)));
            Ok(reply.status == 200)
        };
        let told = async |seat: &mut Seat| {
            while seat.seen < moves {
                seat.hear(&self.game).await?;
            }
            Ok(sent.elapsed())
        };
        let mut acknowledged = false;
        let [host, guest] = &mut self.seats;
        let outcome = tokio::try_join!(
            post.map(|ok| ok.map(|ok| acknowledged = ok)),
            told(host),
            told(guest)
        );
        if outcome.is_err() && acknowledged {
            self.seats[mover].seen = moves;
        }
        outcome.map(|((), host, guest)| [guest, host][mover])
    }

    /// Replaces any dead socket, and checks that nothing that either player saw has gone.
    async fn connect(&mut self) -> Result<()> {
        for seat in &mut self.seats {
            // What a dying socket delivered counts as seen.
            while let Some(heard) =
                seat.socket.is_some().then(|| seat.hear(&self.game).now_or_never()).flatten()
            {
                heard
                    .map(drop)
                    .or_else(|error| if error.is::<Broken>() { Err(error) } else { Ok(()) })?;
            }
        }
        let seen = self.seats[0].seen.max(self.seats[1].seen);
        for seat in self.seats.iter_mut().filter(|seat| seat.socket.is_none()) {
            match seat.visitor.watch(&self.id).await {
                Ok(socket) => seat.socket = Some(socket),
                Err(error) => {
                    // As a load balancer would, when a node is down.
                    seat.visitor
                        .address
                        .clone_from(self.nodes.choose(&mut rand::rng()).context("no nodes")?);
                    return Err(error);
                }
            }
            let stored = seat.hear(&self.game).await?.table.counter as usize;
            ensure!(
                stored >= seen,
                Broken(format!("{seen} moves were seen, but {stored} are stored"))
            );
        }
        Ok(())
    }
}

impl Seat {
    async fn hear(&mut self, game: &Game) -> Result<Update> {
        let heard = self.socket.as_mut().context("not connected")?.next().await;
        let update = heard.inspect_err(|_| self.socket = None)?;
        let (told, played) = (&update.table.game.moves, game.moves_text());
        let counted = told.split_whitespace().count() == update.table.counter as usize;
        ensure!(
            counted && played.starts_with(told),
            Broken(format!("told {told}, played {played}"))
        );
        self.seen = self.seen.max(update.table.counter as usize);
        Ok(update)
    }
}
