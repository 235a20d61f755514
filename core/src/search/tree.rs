//! The arena that holds the nodes: bounded, without locks, each node's children side by side.
#![allow(unsafe_code)]

use std::{
    cell::UnsafeCell,
    mem::MaybeUninit,
    ops::Range,
    sync::atomic::{
        AtomicU32,
        Ordering::{Acquire, Relaxed, Release},
    },
};

use super::{State, node::Node, proof::Proof};

const MOST_SLOTS: usize = 1 << 30;

/// Slots that one walker has claimed and not yet filled.
#[derive(Default)]
pub(super) struct Claim {
    slots: Range<u32>,
    epoch: u64,
}

/// A node that exists. Like a [`Claim`], it is for the tree that gave it, until that is next cut.
#[derive(Clone, Copy)]
pub(super) struct NodeId(u32);

/// A node's children.
pub(super) struct Children<'a, M> {
    pub nodes: &'a [Node<M>],
    first: u32,
}

impl<M> Children<'_, M> {
    #[inline]
    pub fn id(&self, child: usize) -> NodeId {
        assert!(child < self.nodes.len());
        NodeId(self.first + child as u32)
    }
}

type Slot<M> = MaybeUninit<UnsafeCell<Node<M>>>;

/// Slots are left uninitialised, so that memory is touched only as the tree grows.
///
/// Invariant: the root's slot is filled, and so is every slot that a filled node names as a child.
pub(super) struct Tree<G: State> {
    slots: Vec<Slot<G::Move>>,
    /// The slots that it may grow to.
    limit: usize,
    /// Whether, at that limit, it makes room by forgetting its least visited parts.
    pub thins: bool,
    claimed: AtomicU32,
    root: u32,
    /// Counts the times that slots were taken back, which voids the claims on them.
    epoch: u64,
}

// SAFETY: a slot is written only by the holder of its claim, before a release store makes it
// reachable. After that, only its atomic fields change while the tree is shared.
unsafe impl<G: State> Sync for Tree<G> {}

impl<G: State> Tree<G> {
    /// The most children of one node, which counts them in a byte.
    pub const FAMILY: usize = if G::MAX_MOVES < u8::MAX as usize { G::MAX_MOVES } else { u8::MAX as usize };

    /// A thread claims this many slots at a time, so that threads seldom meet at the counter.
    const CLAIM: u32 = 8 * Self::FAMILY as u32;

    /// A tree of `capacity` slots, which may grow to `limit`.
    pub fn new(capacity: usize, limit: usize, root: Node<G::Move>) -> Self {
        let [capacity, limit] =
            [capacity, limit].map(|slots| slots.clamp(2 * Self::CLAIM as usize, MOST_SLOTS));
        let slots = Box::new_uninit_slice(capacity).into_vec();
        let mut tree = Self { slots, limit, thins: false, claimed: AtomicU32::new(0), root: 0, epoch: 0 };
        tree.restart(root);
        tree
    }

    /// Whether it should [make room](Tree::make_room) now. What is left still has room for the bursts in hand.
    #[inline]
    pub fn is_cramped(&self) -> bool {
        let (claimed, length) = (self.claimed.load(Relaxed) as usize, self.slots.len());
        if length < self.limit { claimed > length / 4 * 3 } else { self.thins && claimed > length / 8 * 7 }
    }

    /// Grows, or at its limit frees half the slots. Most of them hold the children of nodes that were visited once.
    pub fn make_room(&mut self) {
        if self.slots.len() < self.limit {
            return self.grow();
        }
        // A tree of nothing but proofs stays full.
        self.thins = (0..u32::BITS).any(|doublings| {
            self.compact(1 << doublings);
            *self.claimed.get_mut() as usize <= self.slots.len() / 2
        });
    }

    /// Doubles the slots. If the system has no more memory to give, the tree stays as it is from now on.
    fn grow(&mut self) {
        let length = self.limit.min(2 * self.slots.len());
        if self.slots.try_reserve_exact(length - self.slots.len()).is_ok() {
            // SAFETY: the room is reserved, and a slot need not be initialised.
            unsafe { self.slots.set_len(length) };
        } else {
            self.limit = self.slots.len();
        }
    }

    /// Forgets every node.
    pub fn restart(&mut self, root: Node<G::Move>) {
        self.slots[0].write(UnsafeCell::new(root));
        self.root = 0;
        *self.claimed.get_mut() = 1;
        self.epoch += 1;
    }

    #[inline]
    pub fn root(&self) -> NodeId {
        NodeId(self.root)
    }

    #[inline]
    fn pointer(&self, slots: Range<u32>) -> *mut Node<G::Move> {
        UnsafeCell::raw_get(self.slots[slots.start as usize..slots.end as usize].as_ptr().cast())
    }

    #[inline]
    pub fn node(&self, id: NodeId) -> &Node<G::Move> {
        // SAFETY: ids come only from the root and from children, which the invariant says are filled.
        unsafe { &*self.pointer(id.0..id.0 + 1) }
    }

    #[inline]
    fn child_slots(node: &Node<G::Move>) -> Option<Range<u32>> {
        let first = node.first_child.load(Acquire);
        (first != 0).then(|| first..first + u32::from(node.children.load(Relaxed)))
    }

    /// The children of a node, once it is expanded.
    #[inline]
    pub fn children(&self, id: NodeId) -> Option<Children<'_, G::Move>> {
        let slots = Self::child_slots(self.node(id))?;
        // SAFETY: the invariant, and the acquire load that saw the children published.
        let nodes = unsafe { std::slice::from_raw_parts(self.pointer(slots.clone()), slots.len()) };
        Some(Children { nodes, first: slots.start })
    }

    pub fn root_children_mut(&mut self) -> &mut [Node<G::Move>] {
        let Some(slots) = Self::child_slots(self.node(self.root())) else { return &mut [] };
        // SAFETY: they are filled by the invariant, and `&mut self` excludes every other reference.
        unsafe { std::slice::from_raw_parts_mut(self.pointer(slots.clone()), slots.len()) }
    }

    /// Gives a leaf its children, unless the tree is full or another thread got there first.
    #[inline(always)]
    pub fn expand<const SHARED: bool>(
        &self,
        leaf: NodeId,
        claim: &mut Claim,
        children: impl Iterator<Item = Node<G::Move>>,
    ) {
        if (claim.epoch != self.epoch || claim.slots.len() < Self::FAMILY) && !self.renew(claim) {
            return;
        }
        let first = claim.slots.start;
        let free = self.pointer(first..first + Self::FAMILY as u32);
        let mut count = 0;
        for child in children.take(Self::FAMILY) {
            // SAFETY: the slot is within our claim, so nothing else refers to it.
            unsafe { free.add(count.into()).write(child) };
            count += 1u8;
        }
        let leaf = self.node(leaf);
        if SHARED {
            // Whoever sets the count has won the right to publish.
            if count == 0 || leaf.children.compare_exchange(0, count, Relaxed, Relaxed).is_err() {
                return;
            }
        } else {
            leaf.children.store(count, Relaxed);
        }
        leaf.first_child.store(first, Release);
        claim.slots.start += u32::from(count);
    }

    #[cold]
    fn renew(&self, claim: &mut Claim) -> bool {
        let room = |claimed: u32| Some(claimed + Self::CLAIM).filter(|&end| end as usize <= self.slots.len());
        let start = self.claimed.try_update(Relaxed, Relaxed, room);
        start.map(|start| *claim = Claim { slots: start..start + Self::CLAIM, epoch: self.epoch }).is_ok()
    }

    /// Makes `root` the root. Once half the arena is spent, the slots outside its subtree are taken back.
    pub fn cut_to(&mut self, root: NodeId) {
        let moved = self.root != root.0;
        self.root = root.0;
        if moved && *self.claimed.get_mut() as usize > self.slots.len() / 2 {
            self.compact(0);
        }
    }

    /// Slides the root's subtree to the front of the arena, in place. A node below the root with from one to
    /// `few` visits becomes a leaf again, unless something is proven of it.
    fn compact(&mut self, few: u32) {
        let open = Proof::open(G::MAX_MARGIN).to_bits();
        let mut families = vec![Range { start: self.root, end: self.root + 1 }];
        let mut next = 0;
        while let Some(family) = families.get(next).cloned() {
            for node in family.map(|slot| self.node(NodeId(slot))) {
                if next > 0 && (1..=few).contains(&node.visits()) && node.proof().to_bits() == open {
                    node.first_child.store(0, Relaxed);
                    node.children.store(0, Relaxed);
                }
                families.extend(Self::child_slots(node));
            }
            next += 1;
        }
        // The root goes to slot 0, which never holds a child. The others keep their order,
        // so that each moves down, onto slots that are no longer needed.
        families[1..].sort_unstable_by_key(|family| family.start);

        let mut kept = 0;
        let mut new_starts = Vec::with_capacity(families.len());
        for family in &families {
            let (from, to) = (self.pointer(family.clone()), self.pointer(kept..kept + family.len() as u32));
            // SAFETY: both ranges are in bounds, nodes need no drop, and `&mut self` excludes other references.
            unsafe { std::ptr::copy(from, to, family.len()) };
            new_starts.push(kept);
            kept += family.len() as u32;
        }
        for node in (0..kept).map(|slot| self.node(NodeId(slot))) {
            if let Some(old) = Self::child_slots(node) {
                let family = 1 + families[1..].partition_point(|family| family.start < old.start);
                node.first_child.store(new_starts[family], Relaxed);
            }
        }
        self.root = 0;
        *self.claimed.get_mut() = kept;
        self.epoch += 1;
    }
}
