-- The interaction through which the live message can be edited for 15 minutes, as JSON; '' if there is none.
ALTER TABLE games ADD COLUMN handle TEXT NOT NULL DEFAULT '';
