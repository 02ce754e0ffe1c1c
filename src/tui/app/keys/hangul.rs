//! Turns Korean letters back into the keys that typed them, so that keys work
//! with Korean input on.

/// The keys for each part of a syllable on the two-set layout, in Unicode's
/// order.
const INITIALS: &str = "r r s e e f a q q t t d w w c z x v g";
const VOWELS: &str = "k o i o j p u p h hk ho hl y n nj np nl b m ml l";
const FINALS: &str = "r r rt s sw sg e f fr fa fq ft fx fv fg a q qt t t d w c z x v g";
/// The consonants on their own, from `ㄱ` to `ㅎ`.
const CONSONANTS: &str = "r r rt s sw sg e e f fr fa fq ft fx fv fg a q q qt t t d w w c z x v g";

/// The letters pressed to make a jamo or a syllable. The input method joins
/// quick presses, so `a` then `b` arrives as `뮤`.
pub fn letters(typed: char) -> Option<String> {
    let nth = |table: &'static str, index: u32| table.split(' ').nth(index as usize);
    let from = |first: char| typed as u32 - first as u32;
    match typed {
        'ㄱ'..='ㅎ' => nth(CONSONANTS, from('ㄱ')).map(str::to_owned),
        'ㅏ'..='ㅣ' => nth(VOWELS, from('ㅏ')).map(str::to_owned),
        '가'..='힣' => {
            let initial = from('가') / (21 * 28);
            let vowel = from('가') / 28 % 21;
            let last = from('가') % 28;
            let last = last
                .checked_sub(1)
                .and_then(|index| nth(FINALS, index))
                .unwrap_or("");
            Some([nth(INITIALS, initial)?, nth(VOWELS, vowel)?, last].concat())
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::letters;

    #[test]
    fn each_jamo_is_the_letter_on_its_key() {
        let typed: String = "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡㅃㅉㄸㄲㅆㅒㅖ"
            .chars()
            .filter_map(letters)
            .collect();
        assert_eq!(typed, "qwertyuiopasdfghjklzxcvbnmqwertop");
    }

    #[test]
    fn syllables_come_apart_into_their_keys() {
        let typed: Vec<String> = "한글뮻닭왜힣".chars().filter_map(letters).collect();
        assert_eq!(typed, ["gks", "rmf", "abc", "ekfr", "dho", "glg"]);
    }
}
