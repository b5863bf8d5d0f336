-- One row, which /healthz writes to prove that writes work.
CREATE TABLE health (
    id     BIGINT PRIMARY KEY,
    filler TEXT NOT NULL
);
