use std::ops::ControlFlow;
use std::sync::Arc;

use super::*;
use crate::puzzle::testing::{disk_move, every_route, iterative_solution};

#[test]
fn both_textbooks_and_both_loops_make_the_one_shortest_solution() {
    let recursions = [BaseCase::Zero, BaseCase::One]
        .map(|base| Program::Recursion(Procedure::textbook(Arc::default(), base)));
    let loops = [LoopAlgorithm::Iterative, LoopAlgorithm::Binary]
        .map(|algorithm| Program::Loop(algorithm, Arc::default()));
    for tower in (1..=10).flat_map(every_route) {
        let solution = iterative_solution(tower);
        for program in recursions.iter().chain(&loops) {
            let mut moves = Vec::new();
            _ = program.run(tower, |trace| {
                if let Trace::Move { disk, from, to, .. } = trace {
                    moves.push(disk_move(disk.unwrap() as u8, from, to));
                }
                ControlFlow::<()>::Continue(())
            });
            assert_eq!(moves, solution, "{program:?}");
        }
        assert!(
            (0..=solution.len() + 1)
                .filter_map(|k| LoopAlgorithm::binary_move(tower, k))
                .eq(solution)
        );
    }
}

#[test]
fn a_signature_is_read_by_its_usual_names_or_by_stated_roles() {
    let roles = |text| {
        Signature::parse(text)
            .unwrap()
            .call(|role| role.usual_name().to_owned())
    };
    for (text, expected) in [
        ("towers(n, from, via, to)", "towers(n, source, aux, dest)"),
        ("f(k=n, x=source, y=aux, z=dest)", "f(n, source, aux, dest)"),
        (
            "def TowerOfHanoi(n , from_rod, to_rod, aux_rod):",
            "TowerOfHanoi(n, source, dest, aux)",
        ),
        (
            "static void move(char fromPeg, char topeg, char *spare, int numDisks) {",
            "move(source, dest, aux, n)",
        ),
        (
            "def go(height: int, start: str, temp: str, end: str) -> None:",
            "go(n, source, aux, dest)",
        ),
        (
            "하노이(개수, 출발, 보조, 도착)",
            "하노이(n, source, aux, dest)",
        ),
    ] {
        assert_eq!(roles(text), expected);
    }
}

#[test]
fn a_signature_that_is_not_clear_is_refused() {
    use SignatureError::*;
    for (text, error) in [
        ("towers", NotACall),
        ("(n, from, via, to)", NotACall),
        ("f(n, from, to)", ParameterCount(3)),
        ("f(n, a, b, c)", UnknownRole("a".into())),
        ("f(n, from_to, via, to)", UnknownRole("from_to".into())),
        ("f(n, from, via, x=side)", UnknownRole("side".into())),
        ("f(n, from, src, to)", Clash("from".into(), "src".into())),
        ("f(n, x=from, x=via, to)", Clash("x".into(), "x".into())),
        ("to(n, from, via, to)", Clash("to".into(), "to".into())),
        ("f;g(n, from, via, to)", BadName("f;g".into())),
    ] {
        assert_eq!(Signature::parse(text), Err(error), "{text}");
    }
}
