//! What the player is told of files that are too large, damaged saves and storage at risk.

use piecebox::host::{Event, StorageRisk};

use super::*;

#[test]
fn a_file_past_its_limit_is_refused_from_its_start_with_a_true_size() {
    let level = Bytes::from_static(br#"{"containers": []}"#);
    let picture = Bytes::from(photo(8, 8, ImageFormat::Png));
    for (start, size, words) in [
        (
            &level,
            2_097_153,
            "2,097,153 bytes, and the limit for a level is 2 MB (2,097,152 bytes).",
        ),
        (&level, 3_140_000, "3.1 MB, and the limit for a level is 2 MB."),
        (&picture, 100_000_001, "100,000,001 bytes, and the limit for a picture is 100 MB"),
        (&picture, 5_000_000_000, "5 GB, and the limit for a picture is 100 MB."),
    ] {
        let mut player = Player::new();
        player.open_file_claiming("large", start.clone(), size);
        assert!(player.alert().contains(words) && player.screen() == "home", "{}", player.alert());
    }
}

#[test]
fn a_damaged_save_is_described_in_plain_words() {
    let is_cut: fn(&str) -> bool = |key| key.ends_with("/cut");
    for (part, payload, words) in [
        (is_cut, &b"\x01"[..], "is damaged (it is cut short)"),
        (is_entry, br#"{"name": "Har"#, "is damaged (it is cut short)"),
        (is_entry, br#"{"name": 7}"#, "is damaged (its contents make no sense)"),
    ] {
        let mut player = playing("Harbour");
        for (_, record) in player.profile.borrow_mut().records.iter_mut().filter(|it| part(it.0)) {
            let checksum = crc32fast::hash(payload).to_le_bytes();
            *record = [&record[..6], &checksum, payload].concat().into();
        }
        player.kill();
        assert!(player.alert().contains(words), "{}", player.alert());
    }
}

fn play_for_minutes(player: &mut Player, minutes: usize) {
    for _ in 0..minutes * 12 {
        player.wait(5.0);
    }
}

#[test]
fn storage_at_risk_is_mentioned_once_when_a_puzzle_has_become_long() {
    for (risk, words) in [(StorageRisk::Refused, "may erase"), (StorageRisk::Safari, "seven days")]
    {
        let mut player = playing("Harbour");
        player.send(Event::StorageAtRisk { risk });
        place(&mut player, &[0]);
        play_for_minutes(&mut player, 9);
        assert!(!player.sees(words));
        play_for_minutes(&mut player, 1);
        assert!(player.sees(words));
        place(&mut player, &[1]);
        player.click("Back up");
        assert!(!player.sees(words));

        let mut elsewhere = Player::new();
        elsewhere.open_file("backup", player.download());
        open(&mut elsewhere, "Harbour");
        assert_eq!(placed(&elsewhere), [0, 1]);
        assert!(!elsewhere.sees(words), "nothing is at risk there yet");
        player.reload();
        for (mut player, is_told) in [(player, false), (elsewhere, true)] {
            player.send(Event::StorageAtRisk { risk });
            player.wait(2.0);
            assert_eq!(player.sees(words), is_told);
        }
    }
}

#[test]
fn a_new_app_on_the_home_screen_says_where_the_saves_from_safari_are() {
    for (mut player, is_told) in [(Player::new(), true), (playing("Harbour"), false)] {
        player.send(Event::StorageAtRisk { risk: StorageRisk::HomeScreen });
        assert_eq!(player.sees("Played in Safari?") && player.find("Restore").is_some(), is_told);
    }
}
