mod listings;
mod mutations;
mod procedures;
mod shapes;

mod values;
