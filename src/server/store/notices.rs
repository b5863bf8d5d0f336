//! Push subscriptions, and the notices that wait to be sent to them.

use kalah_model::{
    Role, Time,
    table::{Browser, NoticeKind, TableId},
};

use super::{Cell, Row, Store, today};
use crate::{
    server::{Error, push::Recipient},
    text::Language,
};

/// A notice that this node has taken on.
pub(in crate::server) struct DueNotice {
    pub(in crate::server) table: TableId,
    pub(in crate::server) browser: String,
    pub(in crate::server) seat: Role,
    pub(in crate::server) kind: NoticeKind,
    /// Counting this one.
    pub(in crate::server) attempts: u32,
    version: i64,
}

impl DueNotice {
    fn read(row: &Row) -> Option<Self> {
        Some(Self {
            table: row[0].as_text().parse().ok()?,
            browser: row[1].as_text().into(),
            version: row[2].as_number(),
            seat: row[3].as_text().parse().ok()?,
            kind: row[4].as_text().parse().ok()?,
            attempts: row[5].as_number().try_into().ok()?,
        })
    }

    /// Names this notice, and not a newer one that has replaced it.
    fn key(&self) -> Vec<Cell> {
        vec![Cell::text(self.table), Cell::text(&self.browser), Cell::Number(self.version)]
    }
}

impl Store {
    /// The site's key, which is `fresh` only if it had none.
    pub(in crate::server) async fn push_key(&self, fresh: String) -> Result<String, Error> {
        let sql = "INSERT INTO push_key VALUES (1, $1) ON CONFLICT DO NOTHING";
        self.backend.change(sql, vec![Cell::Text(fresh)]).await?;
        let row = self.backend.find("SELECT secret FROM push_key", &[]).await?;
        Ok(row.ok_or(Error::Storage)?[0].as_text().into())
    }

    /// A device whose cookie has changed stops hearing of the old one's tables.
    pub(in crate::server) async fn subscribe(
        &self,
        browser: Browser,
        recipient: Recipient,
    ) -> Result<(), Error> {
        let Recipient { endpoint, public_key, auth, site, language } = recipient;
        let mut row =
            Vec::from([browser.fingerprint(), endpoint, public_key, auth, site].map(Cell::Text));
        row.extend([Cell::Number(today()), Cell::text(language)]);
        let others = "DELETE FROM subscriptions WHERE browser <> $1 AND endpoint = $2";
        let own = "INSERT INTO subscriptions VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (browser)
            DO UPDATE SET endpoint = $2, public_key = $3, auth = $4, site = $5, renewed_on = $6, language = $7";
        self.backend.change_all(vec![(others, row[..2].to_vec()), (own, row)]).await.map(drop)
    }

    pub(crate) async fn unsubscribe(&self, browser: Browser) -> Result<(), Error> {
        let sql = "DELETE FROM subscriptions WHERE browser = $1";
        self.backend.change(sql, vec![Cell::Text(browser.fingerprint())]).await.map(drop)
    }

    pub(in crate::server) async fn drop_endpoint(&self, endpoint: &str) -> Result<(), Error> {
        let sql = "DELETE FROM subscriptions WHERE endpoint = $1";
        self.backend.change(sql, vec![Cell::text(endpoint)]).await.map(drop)
    }

    pub(in crate::server) async fn recipient(
        &self,
        browser: &str,
    ) -> Result<Option<Recipient>, Error> {
        let sql = "SELECT endpoint, public_key, auth, site, language FROM subscriptions WHERE browser = $1";
        Ok(self.backend.find(sql, &[Cell::text(browser)]).await?.map(|row| {
            let [endpoint, public_key, auth, site] =
                [0, 1, 2, 3].map(|at| row[at].as_text().into());
            Recipient {
                endpoint,
                public_key,
                auth,
                site,
                language: Language::from_code(row[4].as_text()).unwrap_or_default(),
            }
        }))
    }

    /// Takes on notices that are due. If this node dies, another takes them on at `lease_end`.
    pub(in crate::server) async fn claim_notices(
        &self,
        now: Time,
        lease_end: Time,
        most: usize,
    ) -> Result<Vec<DueNotice>, Error> {
        let sql =
            "SELECT table_id, browser FROM notices WHERE due_at <= $1 ORDER BY due_at LIMIT $2";
        let due = self.backend.query(sql, vec![now.into(), Cell::Number(most as i64)]).await?;
        // A row at a time, so that this and a commit can never each wait for the other.
        let sql = "UPDATE notices SET due_at = $4, attempts = attempts + 1
            WHERE table_id = $1 AND browser = $2 AND due_at <= $3
            RETURNING table_id, browser, version, seat, kind, attempts";
        let claim = |key: Row| (sql, [key, vec![now.into(), lease_end.into()]].concat());
        let claimed = self.backend.change_all(due.into_iter().map(claim).collect()).await?;
        Ok(claimed.iter().filter_map(DueNotice::read).collect())
    }

    pub(in crate::server) async fn retry_notice(
        &self,
        notice: &DueNotice,
        at: Time,
    ) -> Result<(), Error> {
        let sql =
            "UPDATE notices SET due_at = $4 WHERE table_id = $1 AND browser = $2 AND version = $3";
        self.backend.change(sql, [notice.key(), vec![at.into()]].concat()).await.map(drop)
    }

    pub(in crate::server) async fn drop_notice(&self, notice: &DueNotice) -> Result<(), Error> {
        let sql = "DELETE FROM notices WHERE table_id = $1 AND browser = $2 AND version = $3";
        self.backend.change(sql, notice.key()).await.map(drop)
    }

    /// A seat's player has had the table in view at `version`, on whichever device.
    pub(in crate::server) async fn drop_seen_notices(
        &self,
        table: TableId,
        seat: Role,
        version: u32,
    ) -> Result<(), Error> {
        let sql = "DELETE FROM notices WHERE table_id = $1 AND seat = $2 AND version <= $3";
        let cells = vec![Cell::text(table), Cell::text(seat), Cell::Number(version.into())];
        self.backend.change(sql, cells).await.map(drop)
    }
}
