//! Whole parties over a network that delays, breaks and garbles.

mod network;

use std::rc::Rc;

use bytes::Bytes;
use glam::{DVec2, Vec2};
use rand::RngExt;

use self::network::Network;
use super::messages::ToHost;
use super::wire::pack;
use super::*;
use crate::host::Effect;
use crate::picture::Picture;
use crate::rules::history::Way;
use crate::rules::jigsaw::{
    Cut, Filter, Move, Order, PieceId, PlayerId, Pose, Refusal, Request, Scope, Snap, Style,
    TableData, scatter,
};
use crate::rules::random::{Random, seeded};
use crate::save::jigsaw::{Entry, Puzzle};
use crate::ui::Clock;

const FRAME: f64 = 0.02;

#[derive(Default)]
struct Device {
    puzzle: Option<Puzzle>,
    party: Option<Party>,
    joining: Option<Joining>,
    presence: Presence,
    refusals: Vec<Refusal>,
    troubles: Vec<Trouble>,
}

struct Table {
    /// The first is the host.
    devices: Vec<Device>,
    network: Network,
    clock: Clock,
    effects: Vec<Effect>,
}

fn net<'a>(clock: &'a Clock, effects: &'a mut Vec<Effect>) -> Net<'a> {
    Net { clock, effects, link_address: None }
}

impl Device {
    fn update(&mut self, net: &mut Net) {
        if let Some(mut joining) = self.joining.take() {
            let arrived = match joining.update(net) {
                Ok(None) => return self.joining = Some(joining),
                Ok(Some(welcome)) => Guest::arrive(joining, welcome),
                Err(trouble) => Err(trouble),
            };
            match arrived {
                Ok((guest, puzzle)) => {
                    (self.party, self.puzzle) = (Some(Party::Guest(guest)), Some(puzzle));
                }
                Err(trouble) => self.troubles.push(trouble),
            }
        }
        let Some((party, puzzle)) = self.party.as_mut().zip(self.puzzle.as_mut()) else { return };
        while let Some(news) = party.next_news(puzzle, net) {
            match news {
                News::Refused(refusal) => self.refusals.push(refusal),
                News::Trouble(trouble) => self.troubles.push(trouble),
                News::Ended(trouble) => {
                    self.troubles.push(trouble);
                    return self.party = None;
                }
                _ => {}
            }
        }
        party.tell(puzzle, &self.presence, net);
    }

    fn submit(&mut self, request: Request) -> Result<bool, Refusal> {
        let puzzle = self.puzzle.as_mut().unwrap();
        puzzle.submit(puzzle.entry.me(), request).map(|outcome| outcome.is_some())
    }

    fn data(&self) -> TableData {
        TableData::of(self.puzzle.as_ref().unwrap().table())
    }

    fn hold(&mut self, piece: Option<usize>) {
        let carry =
            |piece| Carry { groups: vec![PieceId::new(piece)], detaches: false, grip: Vec2::ZERO };
        self.presence.carries = piece.map(carry).into_iter().collect();
    }
}

impl Table {
    fn new(seed: u64, pieces: usize, guests: usize, longest_delay: f64) -> Self {
        let Picture { data, thumbnail, .. } = Picture::built_in("pictures/harbour").unwrap();
        let cut = Cut::new(data.size, Style::Square, pieces, &mut seeded(seed));
        let table = scatter(Rc::new(cut), false, 1.6, &mut seeded(seed));
        let mut puzzle = Puzzle::new(Entry::default(), data, thumbnail, table);
        let party = Some(Party::Host(Host::begin(&mut puzzle, "Host")));
        let mut devices = vec![Device { puzzle: Some(puzzle), party, ..Device::default() }];
        devices.resize_with(guests + 1, Device::default);
        let network = Network::new(seed, longest_delay);
        let mut table = Self { devices, network, clock: Clock::default(), effects: Vec::new() };
        (1..=guests).for_each(|guest| table.let_in(guest));
        table.wait(4.0 * longest_delay + 0.2);
        table
    }

    fn host(&mut self) -> (&mut Host, &mut Puzzle, Net<'_>) {
        let Device { party: Some(Party::Host(host)), puzzle: Some(puzzle), .. } =
            &mut self.devices[0]
        else {
            panic!("the first device hosts")
        };
        (host, puzzle, net(&self.clock, &mut self.effects))
    }

    fn invitation(&mut self) -> String {
        let (host, puzzle, mut net) = self.host();
        host.invite(puzzle, &mut net);
        self.wait(2.0 * FRAME);
        self.host().0.invitation(None).unwrap()
    }

    fn reply(&mut self, guest: usize, invitation: &str) -> String {
        let device = &mut self.devices[guest];
        let copies =
            device.puzzle.iter().filter_map(|puzzle| puzzle.entry.shared.clone()).collect();
        let joining = Joining::begin(
            invitation,
            format!("Guest {guest}"),
            copies,
            &mut net(&self.clock, &mut self.effects),
        );
        *device = Device {
            joining: joining.ok(),
            refusals: device.refusals.clone(),
            ..Device::default()
        };
        self.wait(2.0 * FRAME);
        match self.devices[guest].joining.as_ref().unwrap().stage() {
            Stage::Waiting(reply) => reply,
            _ => panic!("there is no reply"),
        }
    }

    fn connect(&mut self, reply: &str) -> Result<(), Trouble> {
        let now = self.clock.now;
        self.host().0.take_reply(reply, now)
    }

    fn let_in(&mut self, guest: usize) {
        let invitation = self.invitation();
        let reply = self.reply(guest, &invitation);
        self.connect(&reply).unwrap();
    }

    fn wait(&mut self, seconds: f64) {
        for _ in 0..(seconds / FRAME).round() as usize {
            self.clock.now += FRAME;
            self.network.carry(self.effects.drain(..), self.clock.now);
            for device in &mut self.devices {
                device.update(&mut net(&self.clock, &mut self.effects));
            }
        }
    }

    fn assert_equal(&self) {
        let saved = |device: &Device| device.puzzle.as_ref().unwrap().session().checkpoint();
        for guest in &self.devices[1..] {
            assert!(guest.party.is_some(), "{:?}", guest.troubles);
            assert!(
                guest.data() == self.devices[0].data() && saved(guest) == saved(&self.devices[0])
            );
        }
    }
}

fn drop_at(piece: usize, offset: f64) -> Request {
    let (pose, snap) =
        (Pose::HOME.shifted(DVec2::splat(offset)), Snap { reach: 20.0, filter: Filter::All });
    Request::Step(vec![Move::Drop { piece: PieceId::new(piece), pose, snap: Some(snap) }])
}

fn any_request(random: &mut Random, count: usize) -> Request {
    let (number, other) =
        (random.random_range(0..count), PieceId::new(random.random_range(0..count)));
    let (piece, pieces) = (PieceId::new(number), vec![PieceId::new(number), other]);
    Request::Step(vec![match random.random_range(0..16) {
        0 | 1 => return Request::Retrace(Way::Undo),
        2 => return Request::Retrace(Way::Redo),
        3 => Move::SetAside { piece },
        4 => Move::PutInNamedTray { pieces, name: format!("Tray {}", number % 3), tint: None },
        5 => Move::RemoveTray { tray: number as u32 % 3 },
        6 => Move::Arrange { pieces, order: Order::Shape },
        7 => Move::SetLocked { pieces, locked: number % 4 == 0 },
        8 => Move::Shift { pieces, by: DVec2::splat(30.0) },
        9 => Move::Place { piece },
        10..=12 => return drop_at(number, random.random_range(-900.0..900.0)),
        _ => return drop_at(number, 3.0),
    }])
}

impl Table {
    fn play_at_random(
        &mut self,
        random: &mut Random,
        frames: usize,
        mut meddle: impl FnMut(&mut Self, &mut Random),
    ) {
        for _ in 0..frames {
            let player = random.random_range(0..self.devices.len());
            let device = &mut self.devices[player];
            if let Some(count) =
                device.party.as_ref().and(device.puzzle.as_ref()).map(|it| it.entry.total)
            {
                device.hold(random.random_ratio(1, 4).then(|| random.random_range(0..count)));
                _ = device.submit(any_request(random, count));
            }
            meddle(self, random);
            self.wait(FRAME);
        }
    }
}

#[test]
fn eight_players_with_delays_breaks_and_contested_pieces_end_on_equal_tables() {
    let (mut refusals, mut returns) = (Vec::new(), 0);
    for seed in 0..20 {
        let (mut table, mut random) = (Table::new(seed, 24, 7, 0.3), seeded(seed));
        table.play_at_random(&mut random, 500, |table, random| {
            if random.random_ratio(1, 100) {
                table.network.break_any();
            }
        });
        table.wait(2.0);
        for guest in 1..8 {
            if table.devices[guest].party.is_none() {
                let seat = table.devices[guest].puzzle.as_ref().unwrap().entry.me();
                table.let_in(guest);
                table.play_at_random(&mut random, 70, |_, _| {});
                assert_eq!(table.devices[guest].puzzle.as_ref().unwrap().entry.me(), seat);
                returns += 1;
            }
        }
        table.wait(2.0);
        table.assert_equal();
        let session = table.devices[0].puzzle.as_ref().unwrap().session();
        let placed: i32 = (0..8).map(|player| session.points(PlayerId(player))).sum();
        assert_eq!(placed as usize, session.table().score().points);
        refusals.extend(table.devices.iter().flat_map(|device| device.refusals.clone()));
    }
    assert!(
        returns > 20 && [Refusal::Held, Refusal::BuiltOn].iter().all(|it| refusals.contains(it))
    );
}

#[test]
fn mutated_messages_never_panic_and_leave_tables_that_can_be_saved() {
    let mut garbled = 0;
    for seed in 0..150 {
        let (mut table, mut random) = (Table::new(seed, 12, 3, 0.0), seeded(seed));
        table.network.mutates_one_in = Some(15);
        table.play_at_random(&mut random, 60, |_, _| {});
        for device in &table.devices {
            garbled += usize::from(device.party.is_none());
            let puzzle = device.puzzle.as_ref().unwrap();
            Puzzle::from_records("copy", &puzzle.to_records("copy")).unwrap();
        }
    }
    assert!(garbled > 50, "{garbled}");
}

#[test]
fn the_first_to_take_a_piece_has_it_until_they_let_go_or_fall_silent() {
    let mut table = Table::new(1, 12, 2, 0.0);
    table.devices[1].hold(Some(5));
    table.devices[2].hold(Some(5));
    let before = table.devices[2].data();
    assert_eq!(table.devices[2].submit(drop_at(5, 100.0)), Ok(true));
    assert!(table.devices[2].data() != before);
    table.wait(0.2);
    assert!(table.devices[2].data() == before && table.devices[2].refusals == [Refusal::Held]);
    assert_eq!(table.devices[0].submit(drop_at(5, 100.0)), Err(Refusal::Held));
    table.wait(10.0);
    assert_eq!(table.devices[0].submit(drop_at(5, 100.0)), Err(Refusal::Held));
    let _frozen = table.devices[1].party.take();
    table.wait(5.0);
    assert_eq!(table.devices[0].submit(drop_at(5, 100.0)), Ok(true));
}

#[test]
fn undo_takes_back_ones_own_move_until_another_builds_on_it() {
    let mut table = Table::new(1, 12, 1, 0.0);
    let mut play = |player: usize, request| {
        let played = table.devices[player].submit(request);
        table.wait(0.1);
        played
    };
    play(1, drop_at(0, 0.0)).unwrap();
    play(0, drop_at(11, 0.0)).unwrap();
    assert_eq!(play(1, Request::Retrace(Way::Undo)), Ok(true));
    assert_eq!(play(1, Request::Retrace(Way::Redo)), Ok(true));
    play(0, drop_at(1, 0.0)).unwrap();
    assert_eq!(play(1, Request::Retrace(Way::Undo)), Err(Refusal::BuiltOn));
    table.assert_equal();
}

#[test]
fn a_guest_cannot_solve_scatter_flood_or_send_without_end() {
    let mut table = Table::new(1, 12, 2, 0.0);
    let before = table.devices[0].data();
    for action in [Move::Rescatter { seed: 1 }, Move::PlaceNext { scope: Scope::All, count: 12 }] {
        let request = Request::Step(vec![action]);
        assert_eq!(table.devices[1].submit(request.clone()), Err(Refusal::HostOnly));
        table.network.inject_to_host(0, pack(&ToHost::Ask(0, request)));
    }
    table.wait(0.1);
    assert!(
        table.devices[0].data() == before && table.devices[1].refusals == [Refusal::HostOnly; 2]
    );

    (0..600).for_each(|step| _ = table.devices[1].submit(drop_at(0, f64::from(step))));
    table.wait(0.1);
    assert!(table.devices[1].refusals.contains(&Refusal::TooFast));
    table.assert_equal();

    table.network.inject_to_host(1, Bytes::from_static(&[0, 0, 16, 0]));
    table.wait(0.1);
    assert_eq!(table.host().0.present(), [PlayerId(1)]);
}

#[test]
fn an_invitation_lets_in_one_guest_and_each_failure_has_its_cause() {
    let mut table = Table::new(1, 12, 7, 0.0);
    table.devices.resize_with(10, Device::default);
    let invitation = table.invitation();
    let [first, second] = [8, 9].map(|guest| table.reply(guest, &invitation));
    table.wait(300.0);
    assert_eq!(table.connect(&first), Ok(()));
    assert_eq!(table.connect(&second), Err(Trouble::Used));
    assert_eq!(Table::new(2, 12, 0, 0.0).connect(&second), Err(Trouble::NotOurs));
    table.wait(0.2);
    assert_eq!(table.devices[8].troubles, [Trouble::Full]);

    table.network.is_partitioned = true;
    table.let_in(8);
    table.wait(29.0);
    assert_eq!(table.devices[0].troubles, [Trouble::CannotConnect]);

    let (host, puzzle, mut net) = table.host();
    host.remove(PlayerId(1), puzzle, &mut net);
    table.devices[0].party = None;
    table.wait(0.1);
    assert_eq!(
        [&table.devices[1].troubles[..], &table.devices[2].troubles].concat(),
        [Trouble::Removed, Trouble::HostLeft]
    );
    assert_eq!(
        table.devices[2].submit(Request::Step(vec![Move::Rescatter { seed: 99 }])),
        Ok(true)
    );
}

#[test]
fn a_move_takes_the_same_few_bytes_in_a_puzzle_of_any_size() {
    let sent = |pieces| {
        let mut table = Table::new(1, pieces, 1, 0.0);
        let before = table.network.bytes_carried;
        table.devices[1].submit(drop_at(0, 0.0)).unwrap();
        table.wait(0.1);
        table.network.bytes_carried - before
    };
    let (small, large) = (sent(12), sent(5000));
    assert!(small < 100 && large <= small + 2, "{small} and {large}");
}

#[test]
fn a_guests_copy_that_is_restarted_no_longer_follows_the_host() {
    let mut table = Table::new(1, 12, 1, 0.0);
    table.wait(0.1);
    let copy = table.devices[1].puzzle.as_ref().unwrap();
    let is_mirror = |puzzle: &Puzzle| puzzle.entry.shared.as_ref().unwrap().is_mirror;
    assert!(is_mirror(copy) && !is_mirror(&copy.restarted(copy.table().clone())));
}
