-- 1 for a version that only managers, and the nights that they schedule, can play.
ALTER TABLE packs ADD COLUMN private BIGINT NOT NULL DEFAULT 0;

-- Pictures and sounds. A server has each once, however many packs and versions name it.
CREATE TABLE uploads (
    guild   BIGINT NOT NULL,
    name    TEXT   NOT NULL, -- the content's digest, and its extension
    bytes   BIGINT NOT NULL,
    content TEXT   NOT NULL, -- base64
    PRIMARY KEY (guild, name)
);
CREATE INDEX uploads_by_name ON uploads (name);

CREATE TABLE pack_uploads (
    version BIGINT NOT NULL REFERENCES packs (id) ON DELETE CASCADE,
    guild   BIGINT NOT NULL,
    name    TEXT   NOT NULL,
    PRIMARY KEY (version, name),
    FOREIGN KEY (guild, name) REFERENCES uploads (guild, name)
);
CREATE INDEX pack_uploads_by_upload ON pack_uploads (guild, name);
