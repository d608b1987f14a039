//! WARP.
