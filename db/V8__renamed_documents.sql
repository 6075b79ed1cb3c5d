-- Version 7 is written in Java: dev.thicket.server.database.StatedEncodings.

-- On the deletion that a rename leaves behind: the document's new name, so that drafts of it can follow.
alter table revision add column renamed_to varchar(255);
