-- Only text and integers, which every supported database reads the same way.
CREATE TABLE tables (
    id        TEXT PRIMARY KEY,
    version   BIGINT NOT NULL,
    record    TEXT NOT NULL,
    joined    BIGINT NOT NULL,
    cpu_due   BIGINT NOT NULL,
    -- Unix time of the last change, and its day. Indexing the day spares most moves an index write.
    active_at BIGINT NOT NULL,
    active_on BIGINT NOT NULL
);
CREATE INDEX tables_by_age ON tables (joined, active_on);
CREATE INDEX tables_awaiting_cpu ON tables (id) WHERE cpu_due = 1;

-- Which tables to list for a browser. Seats themselves are guarded by the keys in the record.
CREATE TABLE holders (
    browser  TEXT NOT NULL,
    table_id TEXT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    PRIMARY KEY (browser, table_id)
);
CREATE INDEX holders_by_table ON holders (table_id);

-- Who is connected where, when several nodes share the database. A silent node's rows go with it.
CREATE TABLE nodes (
    id      BIGINT PRIMARY KEY,
    seen_at BIGINT NOT NULL
);
CREATE TABLE audiences (
    table_id TEXT NOT NULL,
    node     BIGINT NOT NULL REFERENCES nodes (id) ON DELETE CASCADE,
    viewers  TEXT NOT NULL,
    PRIMARY KEY (table_id, node)
);
