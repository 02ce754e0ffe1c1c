//! The system's own errors, which it gives only in English.

use std::io::{self, ErrorKind};

use super::Lang;

impl Lang {
    pub fn system_error(self, error: &io::Error) -> String {
        let korean = match error.kind() {
            ErrorKind::NotFound => "그런 파일이나 폴더가 없습니다",
            ErrorKind::PermissionDenied => "권한이 없습니다",
            ErrorKind::AlreadyExists => "같은 이름이 이미 있습니다",
            ErrorKind::IsADirectory => "파일이 아니라 폴더입니다",
            ErrorKind::NotADirectory => "폴더가 아닙니다",
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "디스크에 남은 공간이 없습니다",
            ErrorKind::ReadOnlyFilesystem => "읽기 전용 디스크입니다",
            ErrorKind::FileTooLarge => "파일이 너무 큽니다",
            ErrorKind::InvalidFilename => "쓸 수 없는 파일 이름입니다",
            ErrorKind::OutOfMemory => "메모리가 부족합니다",
            _ => "시스템 오류",
        };
        match (self, error.raw_os_error()) {
            (Lang::En, _) => error.to_string(),
            (Lang::Ko, Some(code)) => format!("{korean} (오류 {code})"),
            (Lang::Ko, None) if korean == "시스템 오류" => format!("{korean}: {error}"),
            (Lang::Ko, None) => korean.to_owned(),
        }
    }
}
