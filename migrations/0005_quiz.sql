-- A quiz's questions, people, teams and answers. They are saved with its snapshot, but only where they have changed.
CREATE TABLE entries (
    game  BIGINT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    entry TEXT   NOT NULL,
    body  TEXT   NOT NULL,
    PRIMARY KEY (game, entry)
);

-- While a quiz that began is over, what /quiz results lists of it, as JSON; otherwise ''.
ALTER TABLE games ADD COLUMN quiz TEXT NOT NULL DEFAULT '';
