/** Users, their passwords, and the logins and tokens that stand for them. */
@NullMarked
package dev.thicket.server.access.account;

import org.jspecify.annotations.NullMarked;
