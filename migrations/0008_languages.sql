-- The language that a browser's notifications are written in.
ALTER TABLE subscriptions ADD COLUMN language TEXT NOT NULL DEFAULT 'en';
