use std::fs;
use std::io::Cursor;

use super::tools::has_tools_for;
use super::*;

fn exported(arguments: &str, file: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(
        run(program(&format!("export {arguments} --output {file}")).current_dir(&folder)),
        (0, String::new(), String::new())
    );
    fs::read(folder.path().join(file)).unwrap()
}

fn text(arguments: &str, file: &str) -> String {
    String::from_utf8(exported(arguments, file)).unwrap()
}

#[test]
fn every_drawing_and_the_worksheet_is_well_formed_at_every_size() {
    for (what, file, sizes) in [
        ("board", "a.svg", 1..=10),
        ("moves", "a.svg", 1..=5),
        ("tree --base 0 --at 1", "a.SVG", 1..=5),
        ("graph", "a.svg", 1..=6),
        ("worksheet --code c", "a.html", 2..=6),
    ] {
        for (disks, lang) in sizes.zip(["en", "ko"].into_iter().cycle()) {
            let text = text(
                &format!("{what} --disks {disks} --lang {lang} --signature 탑(n,from,to,via)"),
                file,
            );
            let options = roxmltree::ParsingOptions {
                allow_dtd: true,
                ..Default::default()
            };
            let document = roxmltree::Document::parse_with_options(&text, options).unwrap();
            assert!(
                document.descendants().any(|node| node.has_tag_name("text"))
                    && !text.contains("NaN")
                    && !text.contains("=\"-"),
                "{what} {disks}"
            );
        }
    }
}

#[test]
fn the_drawings() {
    assert_eq!(
        text("board --at 2", "a.svg"),
        text("board --position CBA", "a.svg")
    );
    insta::assert_snapshot!("board", text("board --position CBA", "a.svg"));
    insta::assert_snapshot!("tree", text("tree --disks 2 --at 3", "a.svg"));
    let sheet = text("worksheet --seed 1", "a.html");
    let words = sheet
        .split_once("<body>")
        .unwrap()
        .1
        .split('<')
        .filter_map(|tag| Some(tag.split_once('>')?.1.trim()).filter(|text| !text.is_empty()));
    insta::assert_snapshot!("worksheet", words.collect::<Vec<&str>>().join("\n"));
}

/// Which thirds of a picture have colour in them.
fn coloured_pegs(pixels: &[[u8; 3]], width: usize) -> [bool; 3] {
    let is_coloured =
        |pixel: &[u8; 3]| pixel.iter().max().unwrap() - pixel.iter().min().unwrap() > 60;
    [0, 1, 2].map(|third| {
        pixels
            .iter()
            .enumerate()
            .any(|(index, pixel)| index % width * 3 / width == third && is_coloured(pixel))
    })
}

#[test]
fn the_picture_has_the_disks_on_their_pegs() {
    let mut reader = png::Decoder::new(Cursor::new(exported("board --position BBC", "a.png")))
        .read_info()
        .unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut bytes).unwrap().width as usize;
    assert_eq!(
        coloured_pegs(bytes.as_chunks().0, width),
        [false, true, true]
    );
}

#[test]
fn the_animation_loops_from_a_to_c_and_five_disks_stay_under_two_megabytes() {
    let bytes = exported("animation --disks 5", "a.gif");
    assert!(bytes.len() < 2_000_000, "{}", bytes.len());
    let mut decoder = gif::DecodeOptions::new().read_info(&bytes[..]).unwrap();
    let width = usize::from(decoder.width());
    let palette = decoder
        .global_palette()
        .unwrap()
        .as_chunks::<3>()
        .0
        .to_vec();
    let mut screen = vec![[0; 3]; width * usize::from(decoder.height())];
    let mut first = None;
    let mut frames = 0;
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        for (index, &colour) in frame
            .buffer
            .iter()
            .enumerate()
            .filter(|(_, colour)| Some(**colour) != frame.transparent)
        {
            let x = usize::from(frame.left) + index % usize::from(frame.width);
            let y = usize::from(frame.top) + index / usize::from(frame.width);
            screen[y * width + x] = palette[usize::from(colour)];
        }
        first.get_or_insert_with(|| coloured_pegs(&screen, width));
        frames += 1;
    }
    assert_eq!(
        (first, coloured_pegs(&screen, width)),
        (Some([true, false, false]), [false, false, true])
    );
    assert!(frames > 31 * 15 && decoder.repeat() == gif::Repeat::Infinite);
}

#[test]
fn a_refusal_says_why_and_leaves_no_file() {
    let folder = tempfile::tempdir().unwrap();
    for (arguments, cause) in [
        ("board --output a.jpg", ".svg or .png"),
        ("tree --output a.png", "end in .svg for"),
        ("animation --output a", ".gif"),
        ("moves --disks 10 --output a.svg", "the limit is 5 disks"),
        ("board --at 8 --output a.svg", "from 0 to 7"),
        (
            "moves --seed 1 --output a.svg",
            "--seed does not go with `moves`",
        ),
        ("worksheet --disks 1 --output a.html", "at least 2"),
        (
            "worksheet --signature <b>(n,from,to,via) --output a.html",
            "is not a name",
        ),
        ("board --output nowhere/a.svg", "cannot write"),
    ] {
        let (status, _, errors) = run(program(&format!("export {arguments}")).current_dir(&folder));
        assert!(
            status == 2 && errors.contains(cause),
            "{arguments}: {errors}"
        );
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn a_program_s_own_tree_is_whole_or_refused() {
    if !has_tools_for("a.py") {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let fibonacci = include_str!("../../assets/examples/fibonacci.py");
    let three_ways = "def f(word):\n    if len(word) < 3:\n        for tail in '<&>':\n            f(word + tail)\nf('a')\n";
    fs::write(folder.path().join("fib.py"), fibonacci).unwrap();
    fs::write(folder.path().join("three.py"), three_ways).unwrap();
    let export = |arguments: &str| {
        run(program(&format!("export tree {arguments} --output a.svg")).current_dir(&folder))
    };
    let texts = || {
        let svg = fs::read_to_string(folder.path().join("a.svg")).unwrap();
        let document = roxmltree::Document::parse(&svg).unwrap();
        let texts = document
            .descendants()
            .filter(|node| node.has_tag_name("text"));
        texts
            .map(|node| node.text().unwrap().to_owned())
            .collect::<Vec<_>>()
    };
    let count = |words: &str| texts().iter().filter(|text| text.contains(words)).count();

    let (status, _, errors) = export("fib.py --call fib(15)");
    assert!(
        status == 2 && errors.contains("1973 calls on 15 levels"),
        "{errors}"
    );
    assert!(!folder.path().join("a.svg").exists());

    // fib(6) makes 2 * fib(7) - 1 calls, with 7 different arguments.
    assert_eq!(export("fib.py").0, 0);
    assert_eq!((count("fib"), count("(2)"), count("→ 8")), (25, 5, 1));
    assert_eq!(count("25 calls · shaded: 18"), 1);

    assert_eq!(export("three.py").0, 0);
    assert_eq!((count("13 calls"), count("'a<&'")), (1, 1));
}
