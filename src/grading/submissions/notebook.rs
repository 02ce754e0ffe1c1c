//! The program in a Jupyter notebook.

use serde_json::Value;

/// Its code cells, one after another. `None` if it is not a notebook.
pub fn code(bytes: &[u8]) -> Option<String> {
    let notebook: Value =
        serde_json::from_slice(bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes)).ok()?;
    let mut program = String::new();
    for cell in notebook["cells"]
        .as_array()?
        .iter()
        .filter(|cell| cell["cell_type"] == "code")
    {
        let source: String = match &cell["source"] {
            Value::Array(lines) => lines.iter().filter_map(Value::as_str).collect(),
            text => text.as_str().unwrap_or_default().to_owned(),
        };
        for line in source.lines() {
            // `%time f()` runs its statement. Other commands, such as `!pip`, are only for Jupyter.
            let line = &line.replacen(
                "%time ",
                "",
                usize::from(line.trim_start().starts_with("%time ")),
            );
            let command = line.trim_start().strip_prefix(['%', '!']);
            if command.is_some_and(|rest| {
                rest.starts_with(|letter: char| letter.is_alphabetic() || letter == '%')
            }) {
                program += "# ";
            }
            program += line;
            program += "\n";
        }
    }
    Some(program)
}
