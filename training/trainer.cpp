// Learns the weights of games/solvers/calculation/evaluation.py by TD(0.5) self-play.
// That file explains the features, and `python -m training` checks that the two agree.
//
//     trainer GAMES SEED WEIGHTS_FILE
//
// It writes the weights as 16-bit integers, and prints a few plans with their scores.

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <fstream>
#include <random>
#include <string>
#include <utility>
#include <vector>

using Mask = std::uint64_t;
using Four = std::array<int, 4>;
using Features = std::vector<int>;
using Random = std::mt19937_64;

constexpr int GRADES = 7, STAGES = 7, TIGHTNESS = 5 * GRADES * GRADES, KINDS = 21;
constexpr int COUNTS = 13, SORTED_COUNTS = COUNTS * COUNTS * COUNTS * COUNTS, CARDS = 49;

// Where each table starts.
constexpr int CARDS_LEFT = 0;
constexpr int SLOT = CARDS_LEFT + CARDS;
constexpr int SLOT_IN_RANK = SLOT + GRADES * GRADES * GRADES * GRADES * GRADES;
constexpr int RANK = SLOT_IN_RANK + 16 * TIGHTNESS * STAGES;
constexpr int NEIGHBOURS = RANK + KINDS * KINDS * KINDS * KINDS;
constexpr int ROW_ROOM = NEIGHBOURS + KINDS * KINDS * 3 * STAGES;
constexpr int ROW_SHAPE = ROW_ROOM + COUNTS * SORTED_COUNTS;
constexpr int PILE_ROOM = ROW_SHAPE + 4 * 8192;
constexpr int PILE_TOP = PILE_ROOM + SORTED_COUNTS;
constexpr int PILE_ORDER = PILE_TOP + CARDS * GRADES * STAGES;
constexpr int WEIGHTS = PILE_ORDER + 4 * CARDS * CARDS;

constexpr float UNIT = 256;  // A stored weight of this size is 1 in log-odds.
constexpr float LAMBDA = 0.5, FIRST_RATE = 0.012, LAST_RATE = 0.0008;
constexpr std::array<double, 4> EXPLORING = {0, 0.02, 0.08, 0.2};  // Teaches it bad positions too.

int count(Mask mask) { return std::popcount(mask); }
Mask bit(int slot) { return Mask{1} << slot; }
int grade(int cards) { return cards < 4 ? cards : cards < 6 ? 4 : cards < 9 ? 5 : 6; }

int sorted_code(Four values, int base) {
  constexpr int network[5][2] = {{0, 1}, {2, 3}, {0, 2}, {1, 3}, {1, 2}};
  for (auto [i, j] : network) {
    int low = std::min(values[i], values[j]);
    values[j] = std::max(values[i], values[j]);
    values[i] = low;
  }
  return ((values[0] * base + values[1]) * base + values[2]) * base + values[3];
}

struct Layout {
  int ranks, rows, piles;
  int rank_of(int slot) const { return ((slot / ranks + 1) * (slot % ranks + 1) - 1) % ranks + 1; }
  Mask row(int number) const { return (bit(ranks) - 1) << (number * ranks); }
};

struct Pile {
  std::array<std::uint8_t, 48> slots;
  int size = 0;
  int top() const { return slots[size - 1]; }
};

struct Plan {
  Layout layout;
  Mask unseen = 0;
  std::array<Mask, 52> before{};
  std::array<Pile, 4> piles{};

  explicit Plan(Layout given) : layout(given) {
    for (int slot = 0; slot < layout.ranks * layout.rows; ++slot) {
      before[slot] = layout.row(slot / layout.ranks) & (bit(slot + 1) - 1);
      if (slot % layout.ranks) unseen |= bit(slot);
    }
  }

  void play(int slot) {
    unseen ^= bit(slot);
    for (Pile& pile : piles)
      while (pile.size && !(before[pile.top()] & unseen)) --pile.size;
  }

  void park(int slot, int number) {
    Pile& pile = piles[number];
    if (pile.size)
      for (Mask& mask : before)
        if (mask & bit(pile.top())) mask |= before[slot];
    unseen ^= bit(slot);
    pile.slots[pile.size++] = slot;
  }

  void options(int rank, std::vector<Plan>& found) const {
    found.clear();
    for (Mask rest = unseen; rest; rest &= rest - 1) {
      int slot = std::countr_zero(rest);
      if (layout.rank_of(slot) != rank) continue;
      if ((before[slot] & unseen) == bit(slot)) {
        found.emplace_back(*this).play(slot);
        continue;
      }
      bool tried_empty = false;
      for (int number = 0; number < layout.piles; ++number) {
        const Pile& pile = piles[number];
        if (pile.size ? before[slot] & bit(pile.top()) : std::exchange(tried_empty, true)) continue;
        found.emplace_back(*this).park(slot, number);
      }
    }
  }
};

int kind_of(int open_piles, int shortest_wait, int ahead) {
  constexpr int by_wait[GRADES] = {0, 0, 1, 2, 2, 3, 3}, by_ahead[GRADES] = {0, 1, 1, 1, 2, 2, 3};
  return 1 + 4 * open_piles + (open_piles ? by_ahead[ahead] : by_wait[shortest_wait]);
}

void list_features(const Plan& plan, Features& features) {
  const Layout& layout = plan.layout;
  const int left = count(plan.unseen), stage = left / 8;
  features.assign(1, CARDS_LEFT + left);

  std::array<Mask, 4> parked{};
  int waits[4][49];  // By how many of the pile's top cards are in the way.
  for (int number = 0; number < 4; ++number) {
    const Pile& pile = plan.piles[number];
    waits[number][0] = number < layout.piles ? 0 : GRADES - 1;
    for (int depth = 1; depth <= pile.size; ++depth) {
      int slot = pile.slots[pile.size - depth];
      parked[number] |= bit(slot);
      waits[number][depth] = grade(count(plan.before[slot] & plan.unseen));
    }
  }

  std::array<Four, 4> room{};  // By pile, then row: the unseen slots that could be parked there.
  std::array<Four, 14> tightness{}, kinds{};
  std::array<int, 14> copies{};
  for (int row = 0; row < layout.rows; ++row) {
    const Mask in_row = plan.unseen & layout.row(row);
    int last_kind = 0, last_slot = row * layout.ranks;
    for (Mask rest = in_row; rest; rest &= rest - 1) {
      const int slot = std::countr_zero(rest), rank = layout.rank_of(slot);
      const int ahead = grade(count(plan.before[slot] & plan.unseen) - 1);
      Four wait;
      int open_piles = 0, shortest = 0;
      for (int number = 0; number < 4; ++number) {
        wait[number] = waits[number][count(plan.before[slot] & parked[number])];
        if (!wait[number]) ++open_piles, ++room[number][row];
        else if (!shortest || wait[number] < shortest) shortest = wait[number];
      }
      const int kind = kind_of(open_piles, shortest, ahead);
      const int gap = last_kind ? std::min(slot - last_slot - 1, 2) : 0;
      features.push_back(SLOT + sorted_code(wait, GRADES) * GRADES + ahead);
      features.push_back(NEIGHBOURS + ((last_kind * KINDS + kind) * 3 + gap) * STAGES + stage);
      tightness[rank][copies[rank]] = (open_piles * GRADES + shortest) * GRADES + ahead;
      kinds[rank][copies[rank]++] = kind;
      last_kind = kind, last_slot = slot;
    }
    const Four by_pile = {room[0][row], room[1][row], room[2][row], room[3][row]};
    features.push_back(ROW_ROOM + count(in_row) * SORTED_COUNTS + sorted_code(by_pile, COUNTS));
    features.push_back(ROW_SHAPE + row * 8192 + int(in_row >> (row * layout.ranks)));
  }

  for (int rank = 1; rank <= layout.ranks; ++rank) {
    if (!copies[rank]) continue;
    std::sort(tightness[rank].begin(), tightness[rank].begin() + copies[rank]);
    for (int order = 0; order < copies[rank]; ++order) {
      const int place = (copies[rank] - 1) * 4 + order;
      features.push_back(SLOT_IN_RANK + (place * TIGHTNESS + tightness[rank][order]) * STAGES + stage);
    }
    features.push_back(RANK + sorted_code(kinds[rank], KINDS));
  }

  Four totals;
  for (int number = 0; number < 4; ++number) {
    totals[number] = room[number][0] + room[number][1] + room[number][2] + room[number][3];
    const int top_wait = waits[number][plan.piles[number].size > 0];
    features.push_back(PILE_ROOM + sorted_code(room[number], COUNTS));
    features.push_back(PILE_TOP + (totals[number] * GRADES + top_wait) * STAGES + stage);
  }
  std::sort(totals.begin(), totals.end());
  for (int order = 0; order < 4; ++order)
    features.push_back(PILE_ORDER + (order * CARDS + totals[order]) * CARDS + left);
}

class Learner {
 public:
  std::vector<float> weights = std::vector<float>(WEIGHTS);

  float score(const Features& features) const {
    float sum = 0;
    for (int feature : features) sum += weights[feature];
    return sum;
  }

  // Plays one random deal, learns from it, and says whether it was won.
  bool play(Layout layout, double exploring, float rate, Random& random) {
    Plan plan(layout);
    std::vector<int> stock;
    for (Mask rest = plan.unseen; rest; rest &= rest - 1)
      stock.push_back(layout.rank_of(std::countr_zero(rest)));
    for (int last = stock.size() - 1; last > 0; --last) std::swap(stock[last], stock[random() % (last + 1)]);

    int turns = 0;
    for (int rank : stock) {
      plan.options(rank, options_);
      if (options_.empty()) break;
      Turn& turn = turns_[turns++];
      std::size_t best = choose(turn);
      std::size_t chosen = random() % 1000 < 1000 * exploring ? random() % options_.size() : best;
      turn.explored = chosen != best;
      plan = options_[chosen];
      list_features(plan, turn.features);
      if (turns == int(stock.size()) / 2) halfway = plan;
    }
    learn(turns, !plan.unseen, rate);
    return !plan.unseen;
  }

  Plan halfway{Layout{13, 4, 4}};

 private:
  struct Turn {
    Features features;
    float best_chance;
    bool explored;
  };
  std::array<Turn, 48> turns_;
  std::vector<Plan> options_;

  static float chance(float score) { return 1 / (1 + std::exp(-score)); }

  std::size_t choose(Turn& turn) {
    std::size_t best = 0;
    float best_score = -INFINITY;
    for (std::size_t option = 0; option < options_.size(); ++option) {
      list_features(options_[option], turn.features);
      if (float value = score(turn.features); value > best_score) best = option, best_score = value;
    }
    turn.best_chance = chance(best_score);
    return best;
  }

  void learn(int turns, float target, float rate) {
    while (turns--) {
      const Turn& turn = turns_[turns];
      const float step = rate * (target - chance(score(turn.features)));
      for (int feature : turn.features) weights[feature] += step;
      // What followed a random move says nothing about the best one.
      target = turn.explored ? turn.best_chance : LAMBDA * target + (1 - LAMBDA) * turn.best_chance;
    }
  }
};

// One line: ranks, rows, score, the unseen mask, then each pile's slots after a "|".
void print_sample(const Learner& learner) {
  const Plan& plan = learner.halfway;
  Features features;
  list_features(plan, features);
  std::printf("%d %d %.0f %llu", plan.layout.ranks, plan.layout.rows, learner.score(features) * UNIT,
              static_cast<unsigned long long>(plan.unseen));
  for (int number = 0; number < plan.layout.piles; ++number) {
    std::printf(" |");
    for (int at = 0; at < plan.piles[number].size; ++at) std::printf(" %d", plan.piles[number].slots[at]);
  }
  std::printf("\n");
}

int main(int arguments, char** given) {
  if (arguments != 4) return std::fputs("usage: trainer GAMES SEED WEIGHTS_FILE\n", stderr), 2;
  const long games = std::stol(given[1]), report_every = std::max(games / 10, 1L);
  const Layout full{13, 4, 4}, seven{7, 3, 3};
  Random random(std::stoul(given[2]));
  Learner learner;
  long tried = 0, won = 0;
  for (long game = 1; game <= games; ++game) {
    const float rate = FIRST_RATE * std::pow(LAST_RATE / FIRST_RATE, double(game) / games);
    const double exploring = EXPLORING[game % EXPLORING.size()];
    const bool is_full = game % 11, has_won = learner.play(is_full ? full : seven, exploring, rate, random);
    if (is_full && !exploring) ++tried, won += has_won;
    if (game % report_every == 0 && tried)
      std::fprintf(stderr, "%ld games: winning %.1f%%\n", game, 100.0 * std::exchange(won, 0) / tried), tried = 0;
  }

  std::ofstream file(given[3], std::ios::binary);
  for (float& weight : learner.weights) {
    const auto stored = static_cast<std::int16_t>(std::lround(weight * UNIT));
    file.put(stored & 0xFF).put(stored >> 8);
    weight = stored / UNIT;
  }
  for (int sample = 0; sample < 200; ++sample) {
    learner.play(sample % 4 ? full : seven, 0.05, 0, random);
    print_sample(learner);
  }
  return file.flush() ? 0 : 1;
}
