//! Games that go on while the server is killed under them.

use std::time::Duration;

use kalah_test_client::{NO_LIMITS, Pair, Visitor};
use rand::seq::IndexedRandom;
use tokio::{
    sync::watch,
    task::JoinSet,
    time::{Instant, sleep},
};

use crate::Site;

const STALLED: Duration = Duration::from_secs(120);

/// The shortest there is.
const CLOCK: &str = "10+0";
/// Longer than that clock, and the time allowed for seeds to fall.
const LONG_OUTAGE: Duration = Duration::from_secs(15);

/// Tables in play. [`Pair`] fails if a move that anyone saw goes missing or is made twice, or if
/// anyone loses on time.
pub(crate) struct Games {
    tasks: JoinSet<anyhow::Result<()>>,
    moves: watch::Sender<u32>,
    /// Until this is set, a finished game is followed by a new one.
    finishing: watch::Sender<bool>,
}

impl Games {
    pub(crate) async fn start(tables: usize, nodes: &[String]) -> Self {
        let visitor = Visitor::new(&nodes[0]);
        let mut this = Self {
            tasks: JoinSet::new(),
            moves: Default::default(),
            finishing: Default::default(),
        };
        let mut pairs = Vec::new();
        for _ in 0..tables {
            pairs.push(Pair::open_timed(&visitor, nodes, CLOCK).await.unwrap());
        }
        for mut pair in pairs {
            let (moves, finishing) = (this.moves.clone(), this.finishing.subscribe());
            let (visitor, nodes) = (visitor.clone(), nodes.to_vec());
            this.tasks.spawn(async move {
                while !(pair.is_over() && *finishing.borrow()) {
                    if !pair.is_over() {
                        pair.step().await?;
                        moves.send_modify(|moves| *moves += 1);
                    } else if let Ok(next) =
                        Pair::open_timed(&visitor, &balanced(&nodes), CLOCK).await
                    {
                        pair = next;
                    } else {
                        pair.idle_until(Instant::now() + Duration::from_millis(100)).await;
                    }
                }
                Ok(())
            });
        }
        this
    }

    /// Returns at a random moment in the thick of play.
    pub(crate) async fn play_a_while(&mut self) {
        let target = *self.moves.borrow() + rand::random_range(100..900);
        let mut moves = self.moves.subscribe();
        tokio::select! {
            _ = moves.wait_for(|&moves| moves >= target) => {}
            () = sleep(STALLED) => panic!("play has stalled"),
            Some(ended) = self.tasks.join_next() => panic!("a table gave up: {ended:?}"),
        }
    }

    pub(crate) async fn finish(self) {
        self.finishing.send_replace(true);
        self.tasks.join_all().await.into_iter().for_each(Result::unwrap);
    }
}

/// A node for each seat, as a load balancer might choose, so that new games start while one is down.
fn balanced(nodes: &[String]) -> [String; 2] {
    [(); 2].map(|()| nodes.choose(&mut rand::rng()).unwrap().clone())
}

/// Set `KALAH_KILLS=50` for the long run.
#[tokio::test(flavor = "multi_thread")]
async fn no_move_or_time_is_lost_when_the_server_is_killed() {
    rlimit::increase_nofile_limit(8192).unwrap();
    let kills = std::env::var("KALAH_KILLS").map_or(4, |kills| kills.parse().unwrap());
    let mut site = Site::start(&NO_LIMITS);
    let mut games = Games::start(200, &[site.node.address.clone()]).await;
    for kill in 0..kills {
        games.play_a_while().await;
        if kill == 2 {
            site.node.kill();
            sleep(LONG_OUTAGE).await;
        }
        site.node.restart().unwrap();
    }
    games.finish().await;
}
