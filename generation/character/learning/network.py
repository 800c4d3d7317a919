"""The trained solver's network. It has no weight that belongs to any one answer.

1. A riddle's characters are read in context.
2. Each offers parts: those in its own tree (江边 offers 氵), and any that it alludes to.
3. Every candidate is scored by the sum of the offers for its parts, and by its meaning.
4. The best are aligned with the riddle, part by character, and scored again: are all their parts
   supplied, in the right places, and is all of the riddle used?
"""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import embedding_bag, gelu, one_hot, pad, softplus

from .tables import ROLES, TRAITS, Tables, Vocabulary, make_words

_WIDE, _NARROW = 128, 48
_CHANNELS = 2
_ECHOES = 4
_ALLUDED = 600
"""Only this many of the commonest parts can be alluded to. The rest must be in the riddle."""
_DROPOUT, _SPELLING_DROPOUT, _CANDIDATE_DROPOUT = 0.3, 0.1, 0.2
_SHOWN_PENALTY = 6.0


class Text(NamedTuple):
    """A batch of riddles, read. Shapes are [riddle, position, ...]."""

    rows: Tensor
    states: Tensor
    pointed: Tensor
    """How strongly each node of each character's tree is offered, in each channel."""
    alluded: Tensor


class Candidates(NamedTuple):
    """All that the retriever needs of its candidates, whatever the riddle."""

    rows: Tensor
    offers: Tensor
    starts: Tensor
    weights: Tensor
    """These three are a sparse matrix, from the offers of parts to the candidates."""
    meanings: Tensor
    priors: Tensor


def _embedding(count: int, size: int, spread: float = 0.1) -> nn.Embedding:
    embedding = nn.Embedding(count, size)
    nn.init.normal_(embedding.weight, std=spread)
    return embedding


class Reader(nn.Module):
    def __init__(self, parts: int, spellings: int, meaning_size: int) -> None:
        super().__init__()
        self.overlap = nn.Linear(2 * _ECHOES, _WIDE)
        self.spelling = _embedding(spellings, _WIDE, 0.3)
        self.part = _embedding(parts, _WIDE, 0.3)
        self.meaning = nn.Linear(meaning_size, _WIDE)
        self.before, self.after = nn.LayerNorm(_WIDE), nn.LayerNorm(_WIDE)
        self.dropout = nn.Dropout(_DROPOUT)
        self.neighbours = nn.Conv1d(_WIDE, _WIDE, 3, padding=1)
        self.context = nn.LSTM(_WIDE, _WIDE // 2, batch_first=True, bidirectional=True)
        self.point_from = nn.Linear(_WIDE, _NARROW)
        self.point_role = _embedding(ROLES, _NARROW, 0.3)
        self.point_part = _embedding(parts, _NARROW)
        self.point_parent = _embedding(parts, _NARROW)
        self.point_heard = nn.Linear(2 * (_ECHOES + 1), _NARROW)
        self.point = nn.Linear(_NARROW, _CHANNELS)
        self.allude = nn.Sequential(nn.Linear(_WIDE, _WIDE), nn.Linear(_WIDE, min(_ALLUDED, parts)))
        nn.init.constant_(self.allude[1].get_parameter("bias"), -2.0)

    def forward(self, tables: Tables, rows: Tensor) -> Text:
        present, parts = (rows > 0)[..., None], tables.parts[rows]
        spellings, shares = tables.spellings[rows], tables.shares[rows][..., None]
        if self.training:
            dropped = torch.rand(rows.shape, device=rows.device) < _SPELLING_DROPOUT
            spellings = spellings.masked_fill(dropped, 1)
        echoes = _echoes(parts)
        states = self.spelling(spellings) + (self.part(parts) * shares).sum(2)
        states = self.before(states + self.meaning(3 * tables.meanings[rows]))
        overlap = torch.cat([echoes[:, :, 0], (echoes[:, :, 1:] * shares[:, :, 1:]).amax(2)], 2)
        states = (self.dropout(states) + self.overlap(2 * overlap)) * present
        states = (states + self.dropout(gelu(self.neighbours(states.mT).mT))) * present
        states = self.dropout(self.after(states + self.context(states)[0]))
        alluded = pad(softplus(self.allude(states))[..., 2:], (2, 0)) * present

        # A part is left over when the riddle speaks of its sibling: 说 without 兑 is 讠.
        strongest = alluded.amax(1)
        spoken = strongest.gather(1, (parts * (parts < strongest.shape[1])).flatten(1))
        heard = torch.cat([echoes, spoken.view(*parts.shape, 1).tanh()], 3)
        parents, is_part = tables.parents[rows], tables.roles[rows] > 1
        siblings = (parents[..., None] == parents[..., None, :]) & ~_same(parts.shape[2], rows)
        siblings &= is_part[..., None] & is_part[..., None, :]
        nodes = (
            self.point_role(tables.roles[rows])
            + self.point_part(parts)
            + self.point_parent(parts.gather(2, parents))
            + self.point_heard(2 * torch.cat([heard, siblings.float() @ heard], 3))
        )
        pointed = softplus(self.point(gelu(self.point_from(states)[:, :, None] + nodes)))
        return Text(rows, states, pointed * (parts > 1)[..., None], alluded)


def _same(size: int, like: Tensor) -> Tensor:
    return torch.eye(size, dtype=torch.bool, device=like.device)


def _echoes(parts: Tensor) -> Tensor:
    """For each node: is it another of the riddle's characters, or half of one, and is that near?"""
    positions = torch.arange(parts.shape[1], device=parts.device)
    distance = (positions[:, None] - positions).abs()[:, None]
    nearness = (distance > 0) / distance.clamp(min=1)
    equal = (parts[..., None, None] == parts[:, None, None, :, :3]) & (parts > 1)[..., None, None]
    kinds = [equal[..., 0] * nearness, equal[..., 1:].any(4) * nearness]
    closest = torch.stack([kind.amax(3) for kind in kinds], 3)
    return torch.cat([closest, (closest > 0).float()], 3)


class Retriever(nn.Module):
    def __init__(self, parts: int) -> None:
        super().__init__()
        self.parts = parts
        self.role = _embedding(ROLES, _CHANNELS + 2, 0.01)
        self.part = _embedding(parts, _CHANNELS + 2, 0.01)
        self.gate = nn.Linear(_WIDE, 1)
        self.style = nn.Linear(_WIDE, 8)
        self.prior = nn.Sequential(nn.Linear(TRAITS, 32), nn.GELU(), nn.Linear(32, 8))

    def prepare(self, tables: Tables, rows: Tensor) -> Candidates:
        parts, roles, kinds = tables.parts[rows], tables.roles[rows], _CHANNELS + 2
        # What is learnt of a character as a part must not apply to it as a whole answer.
        is_part, shares = (roles > 1)[..., None], tables.shares[rows][..., None]
        raw = 3 * (self.role(roles) + self.part(parts) * is_part)
        gains = softplus(raw[..., :-1] + 1) * shares.sqrt()
        own = torch.cat([gains[..., -1:], raw[..., -1:] * shares], 2) * is_part
        is_node = parts > 0
        sizes = is_node.sum(1) * kinds
        return Candidates(
            rows,
            offers=(parts[is_node][:, None] * kinds + torch.arange(kinds).to(parts)).flatten(),
            starts=sizes.cumsum(0) - sizes,
            weights=torch.cat([gains[..., :-1], own], 2)[is_node].flatten(),
            meanings=tables.meanings[rows],
            priors=self.prior(tables.traits[rows]),
        )

    def forward(self, tables: Tables, text: Text, candidates: Candidates) -> Tensor:
        """A score for each riddle and candidate."""
        present, size = (text.rows > 0)[..., None], len(text.rows)
        where = tables.parts[text.rows].view(size, -1, 1).expand(-1, -1, _CHANNELS)
        pointed = text.pointed.new_zeros(size, self.parts, _CHANNELS)
        pointed = pointed.scatter_reduce(1, where, text.pointed.flatten(1, 2), "amax")
        alluded = pad(text.alluded.amax(1), (0, self.parts - text.alluded.shape[2]))[..., None]
        offers = torch.cat([pointed, alluded, torch.ones_like(alluded)], 2).flatten(1)
        supplied = embedding_bag(
            candidates.offers,
            offers.T.contiguous(),
            candidates.starts,
            per_sample_weights=candidates.weights,
            mode="sum",
        )
        # Meanings are only weighed, never transformed: that would let it learn answers by heart.
        meant = (3 * self.gate(text.states) * tables.meanings[text.rows] * present).sum(1)
        # A plain gloss is likelier to be about a rare character than a line of verse is.
        style = self.style((text.states * present).sum(1) / present.sum(1))
        shown = meant.new_zeros(size, len(tables.parts)).scatter_(1, text.rows, 1.0)
        return (
            supplied.T
            + (meant / present.sum(1).sqrt()) @ candidates.meanings.T
            + style @ candidates.priors.T
            - _SHOWN_PENALTY * shown[:, candidates.rows]
        )


class Aligner(nn.Module):
    def __init__(self, parts: int) -> None:
        super().__init__()
        self.parts = parts
        self.word, self.word_role = nn.Linear(_WIDE, _NARROW), nn.Linear(_WIDE, _NARROW)
        self.role_fit = _embedding(ROLES, _NARROW)
        self.role, self.part = _embedding(ROLES, _NARROW, 0.3), _embedding(parts, _NARROW)
        self.node_features = nn.Linear(_CHANNELS + 4, _NARROW)
        self.word_features = nn.Linear(_CHANNELS + 7, _NARROW)
        self.to_node, self.to_word = nn.Linear(_NARROW, _NARROW), nn.Linear(_NARROW, _NARROW)
        self.along_tree = nn.ModuleList(nn.Linear(3 * _NARROW, _NARROW) for _ in range(2))
        self.along_text = nn.Linear(3 * _NARROW, _NARROW)
        self.score = nn.Sequential(
            nn.Linear(3 * _NARROW, _NARROW), nn.GELU(), nn.Linear(_NARROW, 1)
        )

    def forward(self, tables: Tables, text: Text, chosen: Tensor) -> tuple[Tensor, Tensor]:
        """A correction to each chosen candidate's score, and its [node, position] alignment."""
        parts, roles, shares = tables.parts[chosen], tables.roles[chosen], tables.shares[chosen]
        offers = self._offers(tables, text, parts, roles)
        fit = self.role_fit(roles).flatten(1, 2) @ self.word_role(text.states).mT
        strength = offers.sum(4) * 2 * fit.sigmoid().view(offers.shape[:4])
        aligned = strength.square() / (strength.square().sum(3, keepdim=True) + 1)
        words = self.word(text.states)

        is_node = (parts > 0)[..., None]
        supply = torch.stack([strength.amax(3), aligned.sum(3), shares], 3)
        nodes = self.node_features(torch.cat([offers.amax(3), supply], 3))
        nodes = nodes + (aligned.flatten(1, 2) @ self.to_node(words)).view(nodes.shape)
        is_named = roles > 1
        if self.training:
            is_named &= torch.rand_like(shares) > _CANDIDATE_DROPOUT
        nodes = gelu(nodes + self.role(roles) + self.part(parts * is_named)) * is_node
        up = one_hot(tables.parents[chosen], parts.shape[2]).float() * (roles > 1)[..., None]
        for layer in self.along_tree:
            nodes = (
                nodes + gelu(layer(torch.cat([nodes, up @ nodes, up.mT @ nodes], 3)))
            ) * is_node

        present = (text.rows > 0)[:, None, :, None]
        use = [
            strength.amax(2),
            aligned.sum(2),
            2 * tables.meanings[chosen] @ tables.meanings[text.rows].mT,
            (tables.sounds[chosen][..., None] == tables.sounds[text.rows][:, None]).float(),
            (chosen[..., None] == text.rows[:, None]).float(),
            make_words(tables, chosen[..., None], text.rows[:, None]).float(),
        ]
        used = self.word_features(torch.cat([offers.amax(2), torch.stack(use, 3)], 3))
        used = gelu(used + words[:, None] + self.to_word(aligned.mT @ nodes)) * present
        wide = pad(used, (0, 0, 1, 1))
        beside = torch.cat([wide[:, :, :-2], used, wide[:, :, 2:]], 3)
        used = (used + gelu(self.along_text(beside))) * present

        whole = (nodes * shares[..., None]).sum(2)
        summary = torch.cat([nodes[:, :, 0], whole, used.sum(2) / present.sum(2).sqrt()], 2)
        return self.score(summary)[..., 0], aligned

    def _offers(self, tables: Tables, text: Text, parts: Tensor, roles: Tensor) -> Tensor:
        """Shaped [riddle, candidate, node, position, channel]."""
        size, length = text.rows.shape
        where = tables.parts[text.rows][..., None].expand(-1, -1, -1, _CHANNELS)
        by_part = text.pointed.new_zeros(size, length, self.parts, _CHANNELS)
        by_part = by_part.scatter_reduce(2, where, text.pointed, "amax")
        wanted = parts.view(size, 1, -1).expand(-1, length, -1)
        pointed = by_part.gather(2, wanted[..., None].expand(-1, -1, -1, _CHANNELS))
        is_beyond = (wanted >= text.alluded.shape[2]) | (roles.view(size, 1, -1) <= 1)
        alluded = text.alluded.gather(2, wanted.masked_fill(is_beyond, 0))
        offers = torch.cat([pointed, alluded[..., None]], 3)
        return offers.view(size, length, *parts.shape[1:], -1).permute(0, 2, 3, 1, 4)


class Network(nn.Module):
    def __init__(self, vocabulary: Vocabulary) -> None:
        super().__init__()
        parts, meaning_size = len(vocabulary.parts) + 2, vocabulary.meanings.shape[1]
        self.reader = Reader(parts, len(vocabulary.spellings) + 2, meaning_size)
        self.retriever = Retriever(parts)
        self.aligner = Aligner(parts)
