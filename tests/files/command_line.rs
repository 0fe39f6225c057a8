//! Paths on the command line.

use std::fs;
use std::path::Path;
use std::process::Stdio;

use crate::terminal::{command, folder};

/// The exit code, standard output and standard error.
fn fechador(folder: &Path, arguments: &str, input: impl Into<Stdio>) -> (i32, String, String) {
    let output = command(folder, arguments).stdin(input).output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    (output.status.code().unwrap(), out, err)
}

#[test]
fn a_folder_is_read_in_order_and_a_bad_file_lets_the_others_finish() {
    let files = [
        ("c/f10.txt", "tres"),
        ("c/f2.txt", "dos"),
        ("c/f3.pdf", "%PDF-"),
        ("c/.git/a", "x"),
        ("in", "una"),
    ];
    let folder = folder(&files);
    let input = fs::File::open(folder.path().join("in")).unwrap();
    let (code, out, err) = fechador(folder.path(), "text - c perdida.txt", input);
    assert_eq!((code, out.as_str()), (1, "una\ndos\ntres\n"));
    assert!(
        err.contains("f3.pdf: a PDF") && err.contains("perdida.txt: "),
        "{err}"
    );
}

#[test]
fn a_corpus_with_a_doubtful_row_is_used_only_on_request() {
    let folder = folder(&[
        ("c/a.txt", "fiio del rey"),
        ("c/b.txt", "fijo del rey"),
        ("c/c.txt", "hijo del rey"),
        ("c/d.txt", "hijo de la reyna"),
        (
            "c/fechas.csv",
            "fichero;fecha\na;1251\nb;1400\nc;1550\nd;13/04/51",
        ),
    ]);
    let eval = "eval c --method knn-f2 --k 1 --leave-one-out --json";
    let (code, _, err) = fechador(folder.path(), eval, Stdio::null());
    assert_eq!(code, 1);
    assert!(err.contains("fechas.csv: row 5: `13/04/51`"), "{err}");
    let (code, out, err) = fechador(
        folder.path(),
        &format!("{eval} --skip-unreadable"),
        Stdio::null(),
    );
    assert_eq!(code, 0, "{err}");
    assert!(
        out.contains("\"documents\":3") && err.contains("row 5"),
        "{out}{err}"
    );
}

#[test]
fn a_file_past_the_limit_is_refused() {
    let folder = folder(&[]);
    let sparse = fs::File::create(folder.path().join("a.txt")).unwrap();
    sparse
        .set_len(fechador::read::limits::FILE_BYTES + 1)
        .unwrap();
    let (code, _, err) = fechador(folder.path(), "text a.txt", Stdio::null());
    assert_eq!(code, 1);
    assert!(
        err.contains("a.txt: larger than the limit of 512 MB"),
        "{err}"
    );
}
