-- A table that a browser has put away, and its latest event at the time. Another brings it back.
CREATE TABLE put_away (
    table_id TEXT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    browser  TEXT NOT NULL,
    event    BIGINT NOT NULL,
    PRIMARY KEY (table_id, browser)
);
