CREATE TABLE rooms (
    id        TEXT PRIMARY KEY,
    version   BIGINT NOT NULL,
    record    TEXT NOT NULL,
    -- 1 from a commit that concerns the room's tables until they have been brought into line.
    unsettled BIGINT NOT NULL,
    -- The day of the last change.
    active_on BIGINT NOT NULL
);
CREATE INDEX rooms_by_age ON rooms (active_on);
CREATE INDEX rooms_unsettled ON rooms (id) WHERE unsettled = 1;

-- Deleting a room deletes its tables, and their games with them.
ALTER TABLE tables ADD COLUMN room_id TEXT REFERENCES rooms (id) ON DELETE CASCADE;
ALTER TABLE tables ADD COLUMN room_round BIGINT;
CREATE INDEX tables_by_room ON tables (room_id, room_round) WHERE room_id IS NOT NULL;

-- Where a code leads. Whether it still works is for the room's record to say.
CREATE TABLE room_codes (
    code    TEXT PRIMARY KEY,
    room_id TEXT NOT NULL,
    made_on BIGINT NOT NULL
);
CREATE INDEX room_codes_by_age ON room_codes (made_on);

-- Which rooms to list for a browser. Again, the record has the last word.
CREATE TABLE room_visitors (
    browser TEXT NOT NULL,
    room_id TEXT NOT NULL REFERENCES rooms (id) ON DELETE CASCADE,
    PRIMARY KEY (browser, room_id)
);
CREATE INDEX room_visitors_by_room ON room_visitors (room_id);

-- Which players are waiting at each node, when several share the database.
CREATE TABLE room_audiences (
    room_id TEXT NOT NULL REFERENCES rooms (id) ON DELETE CASCADE,
    node    BIGINT NOT NULL REFERENCES nodes (id) ON DELETE CASCADE,
    players TEXT NOT NULL,
    seen_at BIGINT NOT NULL,
    PRIMARY KEY (room_id, node)
);
