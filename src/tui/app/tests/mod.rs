mod modes;
mod playback;
mod predict;
mod what_if;
