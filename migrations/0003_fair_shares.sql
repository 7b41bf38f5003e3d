-- Who each game's snapshot names, so that /privacy reads no other game.
CREATE TABLE participants (
    game   BIGINT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    person BIGINT NOT NULL,
    PRIMARY KEY (game, person)
);
CREATE INDEX participants_by_person ON participants (person);
-- The revision that participants is true of. A release that does not keep that table leaves this behind.
ALTER TABLE games ADD COLUMN listed BIGINT NOT NULL DEFAULT 0;
CREATE INDEX unlisted_games ON games (id) WHERE listed <> revision;

-- States 4, 5 and 6 are 0, 1 and 2 for a kind of game that the first release cannot read, and so does not see.
CREATE UNIQUE INDEX one_live_game_a_channel ON games (channel) WHERE state IN (0, 4);
CREATE INDEX games_to_wake ON games (guild) WHERE state IN (0, 1, 4, 5);

-- A typed answer that a host would have the server accept; '' if there is none.
ALTER TABLE reports ADD COLUMN suggested TEXT NOT NULL DEFAULT '';
