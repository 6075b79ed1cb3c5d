-- Whether it came from a backup, which keeps it from being pruned.
alter table run add column restored boolean default false not null;

-- A fork begins with its parent's events: the engine version that recorded its first. Null means `engine_version`.
alter table run add column first_engine_version varchar(64);

create index run_by_parent on run (parent_id);
