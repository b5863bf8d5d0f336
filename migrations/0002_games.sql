-- Each finished game of a table, written in the commit that finishes it.
CREATE TABLE games (
    table_id TEXT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    number   BIGINT NOT NULL,
    record   TEXT NOT NULL,
    PRIMARY KEY (table_id, number)
);
