-- All times here are in milliseconds since 1970.

-- When to look at a table's clocks: at or before the moment that either could run out.
CREATE TABLE deadlines (
    table_id TEXT PRIMARY KEY REFERENCES tables (id) ON DELETE CASCADE,
    due_at   BIGINT NOT NULL
);
CREATE INDEX deadlines_by_time ON deadlines (due_at);

-- One row: when a node was last known to be serving, or 0 if none ever was.
CREATE TABLE uptime (
    id       BIGINT PRIMARY KEY,
    alive_at BIGINT NOT NULL
);
INSERT INTO uptime VALUES (1, 0);

-- Times when none was, which no clock counts.
CREATE TABLE outages (
    began_at BIGINT PRIMARY KEY,
    ended_at BIGINT NOT NULL
);
CREATE INDEX outages_by_end ON outages (ended_at);
