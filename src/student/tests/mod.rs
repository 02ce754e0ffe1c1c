mod listings;
mod mutations;
mod shapes;
