//! A loopback relay whose connections can go silent, as in a failover that closes nothing.

use anyhow::Result;
use tokio::{
    io::copy_bidirectional,
    net::{TcpListener, TcpStream},
    sync::watch,
};

pub struct Relay {
    pub port: u16,
    silence: watch::Sender<()>,
}

impl Relay {
    pub async fn start(target: u16) -> Result<Self> {
        let (listener, silence) = (TcpListener::bind("127.0.0.1:0").await?, watch::Sender::new(()));
        let relay = Self { port: listener.local_addr()?.port(), silence: silence.clone() };
        tokio::spawn(async move {
            while let Ok((mut near, _)) = listener.accept().await {
                let mut silenced = silence.subscribe();
                tokio::spawn(async move {
                    let Ok(mut far) = TcpStream::connect(("127.0.0.1", target)).await else {
                        return;
                    };
                    tokio::select! {
                        biased;
                        _ = silenced.changed() => std::future::pending().await,
                        _ = copy_bidirectional(&mut near, &mut far) => {}
                    }
                });
            }
        });
        Ok(relay)
    }

    /// Every open connection stays open and carries no more. New ones work.
    pub fn silence(&self) {
        self.silence.send_replace(());
    }
}
