mod listings;
mod mutations;
mod procedures;
mod shapes;
