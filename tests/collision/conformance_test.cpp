#include "footwork/collision/box_world.hpp"
#include "replay/worlds.hpp"
#include "support/conforms.hpp"
#include "support/test.hpp"
#include "support/weak_world.hpp"

namespace footwork::test {
namespace {

template <class T, class Make>
conformance::Report examine_any_world(bool triangles, const Make& make) {
  const auto build = [&](const conformance::Scene<T>& scene, const conformance::Test<T>& test) {
    const std::unique_ptr<replay::AnyWorld<T>> world = make(scene.boxes, scenery_of(scene));
    test(*world, [&](std::span<const Box<T>> boxes) { world->move_to(boxes, 0); });
  };
  return conformance::examine<T>(build, {.triangles = triangles});
}

TEST_CASE("BoxWorld conforms, and the suite allocates nothing") {
  const std::size_t before = allocations();
  const auto build = [](const conformance::Scene<float>& scene, const conformance::Test<float>& test) {
    const BoxWorld<float> world(scene.boxes);  // or a level of your engine's, and your adapter
    test(world);
  };
  const conformance::Report report = conformance::examine<float>(build);
  const std::size_t after = allocations();
  CHECK(broken_rules(report).empty());
  CHECK(after == before);
}

REAL_TEST("every world of the replay tool conforms") {
  for (const std::string& name : replay::world_names()) {
    const auto make = [&](auto boxes, const auto& scenery) {
      return replay::make_world<TestType>(name, boxes, scenery);
    };
    const auto report = examine_any_world<TestType>(name != "box", make);
    INFO(name << "\n" << broken_rules(report));
    CHECK(report.passed());
  }
}

REAL_TEST("the weak world and the mesh world conform") {
  for (const auto make : {make_weak_world<TestType>, make_mesh_world<TestType>}) {
    const auto report = examine_any_world<TestType>(true, make);
    INFO(broken_rules(report));
    CHECK(report.passed());
  }
}

TEST_CASE("the weak world gives one contact in a corner of still boxes") {
  const std::array<Box<float>, 2> walls{Box<float>{{1.3F, 0, 0}, {1, 1, 1}}, Box<float>{{0, 0, 1.28F}, {1, 1, 1}}};
  std::array<Contact<float>, 8> found{};
  const Capsule<float> ball = sphere(Vec3<float>(0), 0.25F);
  CHECK(make_mesh_world<float>(walls)->contacts(ball, 0.1F, {}, found) == 2);
  CHECK(make_weak_world<float>(walls)->contacts(ball, 0.1F, {}, found) == 1);
  CHECK(apart(found[0].separation, 0.03F) < rounding<float>);
}

TEST_CASE("a builder that never calls the test fails") {
  CHECK(conformance::examine<float>([](const auto&, const auto&) {}).failed("build"));
}

/// A world with one fault that adapters have, named by the rule that must catch it. After a colon comes the one case
/// that has the fault.
class FaultyWorld {
 public:
  using Real = float;
  using V = Vec3<float>;

  FaultyWorld(std::string_view fault, const conformance::Scene<float>& scene) : fault_(fault) {
    std::vector<Box<float>> boxes(scene.boxes.begin(), scene.boxes.end());
    if (is("skip.trigger")) {
      boxes.push_back(scene.trigger);
    } else if (is("skip.player")) {
      boxes.push_back({(scene.player.a + scene.player.b) / 2.0F, V(scene.player.radius)});
    }
    replay::Scenery scenery = scenery_of(scene);
    if (is("mesh.seam")) {
      scenery.triangles[0].a = glm::mix(scenery.triangles[0].a, scenery.triangles[0].b, 1e-4F);
      scenery.triangles[1].a = glm::mix(scenery.triangles[1].a, scenery.triangles[1].c, 1e-4F);
    }
    mesh_ = boxes.size();
    world_ = make_mesh_world<float>(boxes, scenery);
  }

  [[nodiscard]] std::optional<Hit<float>> raycast(V start, V motion, Filter<float> filter) const {
    if (is("ray.inside") && deepest_contact(*world_, sphere(start, 0), 0, filter)) {
      return Hit<float>{0, start, -glm::normalize(motion), {}};
    }
    if (is("ray.first")) {
      motion = limit_length(motion, 10);
    }
    auto hit =
        world_->raycast(start, motion * (is("ray.miss") ? 1.01F : 1), is("filter.ray") ? Filter<float>{} : filter);
    if (hit) {
      hit->normal *= is("ray.hit") ? -1 : 1;
      hit->surface.collider |= is("id.bits") ? std::uint64_t{1} << 63U : 0U;
      hit->surface.passage = is("id.passage") ? 1 : 0;
      hit->surface.collider += is("move.id") && moved_ ? 1U : 0U;
    }
    return is("filter.purpose") && filter.purpose == Purpose::aim ? std::nullopt : hit;
  }

  [[nodiscard]] std::optional<Hit<float>> sweep(Capsule<float> capsule, V motion, Filter<float> filter) const {
    const auto overlap = deepest_contact(*world_, capsule, 0, filter);
    const bool glancing = overlap && glm::dot(overlap->normal, motion) < glm::length(motion) / 10;
    if ((overlap && is("sweep.overlap")) || (glancing && is("sweep.overlap:glancing"))) {
      return Hit<float>{0, overlap->point, overlap->normal, overlap->surface};
    }
    if ((overlap && is("sweep.deeper")) || (capsule.a == capsule.b && is("sweep.sphere")) ||
        (is("sweep.first") && !deepest_contact(*world_, moved(capsule, motion), 0, filter))) {
      return std::nullopt;
    }
    capsule.radius += is("sweep.miss") || (is("sweep.miss:capsule") && capsule.a != capsule.b) ? 0.002F : 0;
    auto hit = world_->sweep(capsule, motion, is("filter.sweep") ? Filter<float>{} : filter);
    if (hit) {
      hit->point += hit->normal * (is("sweep.hit") ? capsule.radius : 0);
      hit->normal = is("sweep.edge") ? -glm::normalize(motion) : hit->normal;
      hit->surface.collider += is("id.same") ? 1U : 0U;
    }
    return hit;
  }

  [[nodiscard]] std::size_t contacts(const Capsule<float>& capsule, float margin, Filter<float> filter,
                                     std::span<Contact<float>> out) const {
    std::array<Contact<float>, 16> all{};
    const std::size_t found = world_->contacts(capsule, is("contacts.margin") ? 0 : margin,
                                               is("filter.contacts") ? Filter<float>{} : filter, all);
    std::size_t count = 0;
    for (Contact<float> contact : std::span(all).first(is("contacts.each") ? lesser(found, 4) : found)) {
      if (spoil(contact, capsule) && (!is("contacts.deepest") || count < out.size())) {
        count = keep_deepest(out, count, contact);
      }
    }
    return is("contacts.buffer") ? found : count;
  }

  [[nodiscard]] std::optional<Surface<float>> surface(SurfaceId id) const {
    auto found = world_->surface(is("surface.gone") ? SurfaceId{id.collider % mesh_, 0} : id);
    if (found) {
      found->spin *= is("surface.motion") ? -1 : 1;
      found->climbable = found->climbable && !is("surface.climbable");
      found->pose.orientation = is("move.pose") ? no_rotation<float>() : found->pose.orientation;
    }
    return found;
  }

  void move_to(std::span<const Box<float>> boxes) {
    moved_ = true;
    if (!is("move.fresh")) {
      world_->move_to(boxes, 0);
    }
  }

 private:
  [[nodiscard]] bool is(std::string_view fault) const { return fault_ == fault; }

  /// Returns false to lose the contact.
  [[nodiscard]] bool spoil(Contact<float>& contact, const Capsule<float>& capsule) const {
    const bool on_mesh = contact.surface.collider == mesh_;
    contact.separation += is("contacts.gap") ? 2e-4F : 0;
    if (is("contacts.penetration")) {
      contact.separation = greater(contact.separation, 0);
    }
    if (is(on_mesh ? "mesh.edge" : "contacts.edge")) {
      contact.normal = glm::normalize(glm::round(contact.normal));
    }
    const bool lost = (is(on_mesh ? "mesh.crossing" : "contacts.crossing") && contact.separation < -capsule.radius) ||
                      (is("mesh.sides") && on_mesh && contact.normal.y < 0);
    return !lost;
  }

  std::string_view fault_;
  std::unique_ptr<replay::AnyWorld<float>> world_;
  std::size_t mesh_ = 0;
  bool moved_ = false;
};

TEST_CASE("each rule catches a world that breaks it") {
  const auto examine_faulty = [](std::string_view fault) {
    const auto build = [&](const conformance::Scene<float>& scene, const conformance::Test<float>& test) {
      FaultyWorld world(fault, scene);
      test(world, [&](std::span<const Box<float>> boxes) { world.move_to(boxes); });
    };
    return conformance::examine<float>(build, {.triangles = true});
  };
  CHECK(examine_faulty("none").passed());
  std::istringstream rules(
      "ray.hit ray.miss ray.first ray.inside sweep.hit sweep.sphere sweep.edge sweep.miss sweep.first sweep.overlap "
      "sweep.deeper contacts.gap contacts.margin contacts.edge contacts.penetration contacts.crossing contacts.buffer "
      "contacts.deepest contacts.each filter.ray filter.sweep filter.contacts filter.purpose skip.trigger skip.player "
      "id.same id.bits id.passage surface.motion surface.climbable surface.gone move.fresh move.id move.pose "
      "mesh.sides mesh.edge mesh.crossing mesh.seam sweep.miss:capsule sweep.overlap:glancing");
  for (std::string rule; rules >> rule;) {
    INFO(rule);
    CHECK(examine_faulty(rule).failed(rule.substr(0, rule.find(':'))));
  }
}

}  // namespace
}  // namespace footwork::test
