mod listings;

mod procedures;
mod shapes;

mod values;
