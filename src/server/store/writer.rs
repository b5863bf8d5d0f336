//! The one writer. Writes that arrive during a sync share the next one.

use sqlx::{AnyConnection, AnyPool};
use tokio::sync::{mpsc, oneshot};

use super::DAY;
use crate::{
    server::Error,
    table::{Browser, Record, TableId},
};

const QUEUE: usize = 4096;
const BATCH: usize = 256;

pub(super) struct Write {
    id: String,
    version: i64,
    json: String,
    joined: bool,
    cpu_due: bool,
    time: i64,
    newcomer: Option<Browser>,
}

impl Write {
    pub(super) fn new(
        id: TableId,
        record: &Record,
        newcomer: Option<Browser>,
        time: i64,
    ) -> sqlx::Result<Self> {
        let table = record.table();
        Ok(Self {
            id: id.to_string(),
            version: table.version().into(),
            json: serde_json::to_string(record).map_err(|e| sqlx::Error::Encode(e.into()))?,
            joined: table.is_joined(),
            cpu_due: table.cpu_due().is_some(),
            time,
            newcomer,
        })
    }

    async fn run(&self, connection: &mut AnyConnection) -> sqlx::Result<bool> {
        let sql = if self.version == 1 {
            "INSERT INTO tables (id, version, record, joined, cpu_due, active_at, active_on)
             VALUES ($1, $2, $3, $4, $5, $6, $7)"
        } else {
            "UPDATE tables SET version = $2, record = $3, joined = $4, cpu_due = $5,
             active_at = $6, active_on = $7 WHERE id = $1 AND version = $2 - 1"
        };
        let written = sqlx::query(sql)
            .bind(&self.id)
            .bind(self.version)
            .bind(&self.json)
            .bind(i64::from(self.joined))
            .bind(i64::from(self.cpu_due))
            .bind(self.time)
            .bind(self.time / DAY)
            .execute(&mut *connection)
            .await?
            .rows_affected()
            == 1;
        if let (true, Some(browser)) = (written, self.newcomer) {
            sqlx::query("INSERT INTO holders VALUES ($1, $2) ON CONFLICT DO NOTHING")
                .bind(browser.fingerprint())
                .bind(&self.id)
                .execute(connection)
                .await?;
        }
        Ok(written)
    }
}

type Job = (Write, oneshot::Sender<bool>);

pub(super) struct Writer(mpsc::Sender<Job>);

impl Writer {
    pub(super) fn start(pool: AnyPool) -> Self {
        let (sender, mut receiver) = mpsc::channel::<Job>(QUEUE);
        tokio::spawn(async move {
            let mut jobs = Vec::new();
            while receiver.recv_many(&mut jobs, BATCH).await > 0 {
                let outcome = commit_all(&pool, &jobs).await.map_err(Error::from);
                // After a failure the replies are dropped, which each caller reads as the error.
                for ((_, reply), written) in jobs.drain(..).zip(outcome.unwrap_or_default()) {
                    _ = reply.send(written);
                }
            }
        });
        Self(sender)
    }

    pub(super) async fn commit(&self, write: Write) -> Result<bool, Error> {
        let (reply, answer) = oneshot::channel();
        self.0.send((write, reply)).await.map_err(|_| Error::Storage)?;
        answer.await.map_err(|_| Error::Storage)
    }
}

async fn commit_all(pool: &AnyPool, jobs: &[Job]) -> sqlx::Result<Vec<bool>> {
    let mut transaction = pool.begin().await?;
    let mut written = Vec::with_capacity(jobs.len());
    for (write, _) in jobs {
        written.push(write.run(&mut transaction).await?);
    }
    transaction.commit().await?;
    Ok(written)
}
