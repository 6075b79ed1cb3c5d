package dev.thicket.server.access.account;

/** Published once an administrator, or whoever holds the set-up code, has given a user a password. */
record PasswordSet(String user) {}
