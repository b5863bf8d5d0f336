-- One row: the key that signs this site's pushes.
CREATE TABLE push_key (
    id     BIGINT PRIMARY KEY,
    secret TEXT NOT NULL
);

-- Where to push to a browser. A table's record says which browsers to tell.
CREATE TABLE subscriptions (
    browser    TEXT PRIMARY KEY,
    endpoint   TEXT NOT NULL,
    public_key TEXT NOT NULL,
    auth       TEXT NOT NULL,
    site       TEXT NOT NULL,
    renewed_on BIGINT NOT NULL
);
CREATE INDEX subscriptions_by_endpoint ON subscriptions (endpoint);
CREATE INDEX subscriptions_by_age ON subscriptions (renewed_on);

-- What has yet to be pushed, written in the commit of the change that it tells of.
CREATE TABLE notices (
    table_id TEXT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    browser  TEXT NOT NULL,
    seat     TEXT NOT NULL,
    kind     TEXT NOT NULL,
    version  BIGINT NOT NULL,
    attempts BIGINT NOT NULL,
    due_at   BIGINT NOT NULL,
    PRIMARY KEY (table_id, browser)
);
CREATE INDEX notices_by_time ON notices (due_at);
