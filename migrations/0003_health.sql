-- One row, which /healthz writes to prove that writes work.
CREATE TABLE health (
    id         BIGINT PRIMARY KEY,
    checked_at BIGINT NOT NULL
);
