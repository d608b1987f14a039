//! HOSTS.
