//! Picks one question for each move at random, so that even a short round has
//! every sort.

use fastrand::Rng;

use super::question::Question;
use crate::recording::Recording;
use crate::solver::Step;

/// The sorts of question. Those that can be asked at the fewest moves come
/// first, and so get first pick.
const SORTS: [fn(&Question) -> bool; 5] = [
    |question| {
        matches!(
            question,
            Question::NextCall {
                step: Step::First,
                ..
            }
        )
    },
    |question| matches!(question, Question::Count { .. }),
    |question| {
        matches!(
            question,
            Question::NextCall {
                step: Step::Third,
                ..
            }
        )
    },
    |question| matches!(question, Question::Return { .. }),
    |question| matches!(question, Question::NextMove { .. }),
];

/// The question before each move, with the stop that it is asked at.
pub fn questions(recording: &Recording, random: &mut Rng) -> Vec<(usize, Question)> {
    let mut occasions: Vec<Vec<(usize, Question)>> = vec![Vec::new(); recording.tried() + 1];
    for (index, stop) in recording.stops.iter().enumerate() {
        occasions[stop.tried].extend(
            Question::at(recording, index)
                .into_iter()
                .map(|question| (index, question)),
        );
    }
    occasions.pop();
    // In each group of eight moves, every sort gets one move to itself. The other
    // moves may get any sort.
    for moves in occasions.chunks_mut(8) {
        let mut free: Vec<usize> = (0..moves.len()).collect();
        random.shuffle(&mut free);
        for is_of_sort in SORTS {
            let has_sort = |&number: &usize| {
                moves[number]
                    .iter()
                    .any(|(_, question)| is_of_sort(question))
            };
            if let Some(place) = free.iter().position(has_sort) {
                moves[free.remove(place)].retain(|(_, question)| is_of_sort(question));
            }
        }
    }
    occasions
        .into_iter()
        .filter_map(|questions| random.choice(questions))
        .collect()
}
