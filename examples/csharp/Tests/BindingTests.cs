using System;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Text.RegularExpressions;
using static Footwork.Tests.Program;

namespace Footwork.Tests
{
    /// <summary>Each public method is a test.</summary>
    internal static class BindingTests
    {
        private const float Dt = 1f / 90;
        private const BindingFlags Private = BindingFlags.NonPublic | BindingFlags.Static;
        private static readonly Box Floor = new Box(new Vec3(0, -1, 0), new Vec3(50, 1, 50));
        private static readonly Box[] UnityRoom = { Floor, new Box(new Vec3(0, 1, 4), new Vec3(9, 2, 1)) };
        private static readonly Pose Head = new Pose(new Vec3(0, 1.6f, 0));

        public static void TheReadmeWalksIntoAWall()
        {
            Vec3 origin;
            var floor = new Box(new Vec3(0, -1, 0), new Vec3(9, 1, 9));
            var wall = new Box(new Vec3(0, 1, 4), new Vec3(9, 2, 1));
            using (var level = new Level(new[] { floor, wall }, axes: Axes.Unity))
            {
                var player = new Player(level) { ["walk.speed"] = 3 };
                RigInput input = Player.NewInput();
                input.Player.HasHead = true;
                input.Player.Head = new Pose(new Vec3(0, 1.6f, 0));
                input.Player.Move = new Vec2(0, 1);
                for (int tick = 0; tick < 180; ++tick)
                {
                    player.Step(ref input, 1f / 90, out RigResult result);
                }

                origin = player.View(1, input.Player.Head).Origin.Translation;
            }

            ExpectAt(origin, 0, 0, 2.75f);
        }

        public static void EveryStructHasTheLayoutOfC()
        {
            Type[] structs = typeof(Fw).Assembly.GetExportedTypes()
                .Where(type => type.IsLayoutSequential && !type.IsNested && type != typeof(Question)).ToArray();
            Expect(structs.Length > 70, "too few structs");
            foreach (Type type in structs)
            {
                Fw.Layout("fw" + Snake(type.Name), out uint size);
                Expect(Marshal.SizeOf(type) == size, type.Name);
                GCHandle.Alloc(Activator.CreateInstance(type), GCHandleType.Pinned).Free(); // Throws unless it is blittable.
                foreach (FieldInfo field in type.GetFields(BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic))
                {
                    Match name = Regex.Match(field.Name, @"([A-Za-z]+)(\d*)");
                    Fw.Layout($"fw{Snake(type.Name)}.{Snake(name.Groups[1].Value).Substring(1)}", out uint offset);
                    int index = int.TryParse(name.Groups[2].Value, out int number) ? number : 0;
                    long expected = offset + (index > 0 ? index * Marshal.SizeOf(field.FieldType) : 0);
                    Expect((long)Marshal.OffsetOf(type, field.Name) == expected, $"{type.Name}.{field.Name}");
                }
            }
        }

        public static void RefusalsAreThrownWithTheirCause()
        {
            var level = new Level(UnityRoom);
            var player = new Player(level);
            var refusal = Thrown<FootworkException>(() => player["walk.speed"] = -1);
            Expect(refusal.Status == Status.BadSetting && refusal.Message.Contains("0 to 50 m/s"), refusal.Message);
            Expect(Thrown<FootworkException>(() => player[null] = 1).Status == Status.NullPointer, "a null name");
            Expect(Thrown<FootworkException>(() => player.GetProp(0)).Status == Status.ShortBuffer, "no props");
            level.Dispose();
            Thrown<ObjectDisposedException>(() => Walk(player, 1));
        }

        public static void SettingsDescribeThemselves()
        {
            SettingInfo info = default(SettingInfo);
            for (uint i = 0; info.NameText != "turn.mode"; ++i)
            {
                Fw.DescribeSetting(i, out info);
            }

            Expect(string.Join(" ", info.ChoiceTexts()) == "snap smooth flick accumulate" && info.MeaningText.Length > 0, "choices");
        }

        public static void InUnitysAxesARightTurnIsAboutPositiveY()
        {
            using (var level = new Level(UnityRoom, axes: Axes.Unity))
            {
                var player = new Player(level) { ["turn.snap_angle"] = Math.PI / 2, ["turn.repeat"] = 60 };
                PlayerResult turned = Walk(player, 99, turn: 1).Player;
                ExpectAt(turned.Velocity, 2, 0, 0);
                Expect(Math.Abs((turned.Body.Orientation.Y * turned.Body.Orientation.W) - 0.5) < 1e-4, "the rotation");
                Box spun = new Box(new Vec3(1, 2, 3), new Vec3(1, 2, 3)) { Spin = new Vec3(1, 2, 3) }.Mirrored();
                ExpectAt(spun.HalfExtents, 1, 2, 3);
                ExpectAt(spun.Spin, -1, -2, 3);
                ExpectAt(new Bounds(new Vec3(1, 2, 3), new Vec3(4, 5, 6)).Mirrored().Low, 1, 2, -6);
            }
        }

        public static void AnEngineInUnitysAxesStopsThePlayerAndTheAim()
        {
            using (var engine = new BoxEngine(UnityRoom))
            using (var level = new Level(engine, axes: Axes.Unity))
            {
                var player = new Player(level);
                Walk(player, 1);
                var request = new TeleportRequest { HasHand = true, Hand = Head, Gravity = new Vec3(0, -9.81f, 0) };
                var points = new ArcPoint[81];
                TeleportAim aim = player.AimTeleport(request, null, points);
                Expect(aim.Refusal == Refusal.TooSteep && Math.Abs(points[aim.Points - 1].Position.Z - 3) < 1e-3, "the aim");
                TeleportAnchor[] anchors = { new TeleportAnchor { Spot = new Pose(new Vec3(1, 0, 2)), Radius = 3 } };
                ExpectAt(player.AimTeleport(request, anchors, null).Target.Spot.Position, 1, 0, 2);
                ExpectAt(anchors[0].Spot.Position, 1, 0, 2);
                GC.Collect();
                ExpectAt(Walk(player, 200).Player.Body.Position, 0, 0, 2.75f);
            }
        }

        public static void APortalOpensAHoleInAnEnginesWallForThePlayerAndTheirProp()
        {
            using (var engine = new BoxEngine(UnityRoom))
            using (var level = new Level(engine, 1, Axes.Unity))
            {
                var a = new Mouth { Pose = new Pose(new Vec3(0, 1.2f, 3)), Scale = 1 };
                var b = new Mouth { Pose = new Pose(new Vec3(20, 1.2f, 0)), Scale = 1 };
                level.SetPortal(0, new Portal { A = a, B = b, HalfSize = new Vec2(1, 1.2f), Active = true });
                var player = new Player(level, 1);
                Fw.BallProp(Head.Position, 0.05f, out Prop ball);
                player.SetProp(0, ball);
                PlayerResult through = Walk(player, 189).Player;
                ExpectAt(through.Body.Position, 20, 0, -1);
                ExpectAt(player.GetProp(0).Pose.Position, 20, 1.6f, -1);
                ExpectAt(player.ViewHeld(1, through.Origin, Head).Value.Position, 20, 1.6f, -1);
                Expect(engine.Refusals > 0 && player.ViewHeld(0, through.Origin, null) == null, "the hole or the empty hand");
            }
        }

        public static void CommandsSpeakUnitysAxesAndCanBeRolledBack()
        {
            using (var level = new Level(new[] { Floor }, axes: Axes.Unity))
            {
                Player player = new Player(level), saved = new Player(level);
                Walk(player, 1, 0);
                player.Place(new Pose(new Vec3(1, 0, 2)));
                player.Carry(new Relocation(Quat.Identity, new Vec3(0, 0, 3), 1));
                player.Rebase(new Relocation(Quat.Identity, new Vec3(0, 0, 4), 1));
                saved.CopyFrom(player);
                player.GiveImpulse(new Vec3(0, 3, 1));
                Expect(Walk(player, 9, 0).Player.Body.Position.Z > 9.05, "the impulse");
                player.CopyFrom(saved);
                level.SetBox(0, new Box(new Vec3(1, -1, 9), new Vec3(1, 1, 1)));
                player.Place(new Pose(new Vec3(1, 0, 9)));
                ExpectAt(Walk(player, 30, 0).Player.Body.Position, 1, 0, 9);
                ExpectAt(saved.View(1, null).Origin.Translation, 1, 0, 9);
            }
        }

        public static void TerrainStreamsAndShifts()
        {
            using (var level = new Level(Array.Empty<Box>(), axes: Axes.Unity))
            {
                var player = new Player(level) { ["terrain.samples"] = 9, ["terrain.amplitude"] = 1 };
                level.AddTerrain(ref player.Settings, out BlockSlot[] slots, out float[] heights);
                GC.Collect();
                Fw.TerrainStream(ref level.Terrain, default(Vec3), default(Vec3), 1000, new uint[9], out uint ready);
                Expect(ready == 9 && slots.All(slot => slot.Ready) && heights.Any(height => height != 0), "the window");
                Expect(Walk(player, 400).Player.HasGround, "the ground");
                ExpectAt(player.KeepNearZero().Value.Translation, 0, 0, -8);
            }
        }

        public static void AGamesOwnHeightsAndLandingRuleSpeakUnitysAxes()
        {
            using (var level = new Level(Array.Empty<Box>(), axes: Axes.Unity))
            {
                var player = new Player(level) { ["terrain.samples"] = 9 };
                level.AddTerrain(ref player.Settings, out BlockSlot[] slots, out float[] heights, (x, z) => z / 10f);
                Vec3 feet = Walk(player, 200).Player.Body.Position;
                Expect(feet.Z > 4 && Math.Abs(feet.Y - (feet.Z / 10)) < 0.01, "the ground");
                var request = new TeleportRequest { HasHand = true, Hand = Head, Gravity = new Vec3(0, -9.81f, 0) };
                level.LandingRule = (point, normal, collider) => point.Z > feet.Z && normal.Z < 0;
                Expect(player.AimTeleport(request, null, null).HasTarget, "allowed");
                level.LandingRule = (point, normal, collider) => false;
                Expect(player.AimTeleport(request, null, null).Refusal == Refusal.Forbidden, "forbidden");
                level.LandingRule = (point, normal, collider) => throw new NotSupportedException();
                Thrown<NotSupportedException>(() => player.AimTeleport(request, null, null));
            }
        }

        public static void AnEnginesExceptionComesOutAfterTheTick()
        {
            using (var engine = new BoxEngine(UnityRoom) { Broken = true })
            using (var level = new Level(engine))
            {
                var player = new Player(level);
                Thrown<NotSupportedException>(() => Walk(player, 1));
                engine.Broken = false;
                Expect(Walk(player, 30).Player.HasGround, "it goes on");
            }
        }

        public static void ATickMakesNoGarbage()
        {
            using (var engine = new BoxEngine(UnityRoom))
            using (var level = new Level(engine, axes: Axes.Unity))
            {
                var player = new Player(level, 1);
                var points = new ArcPoint[81];
                long allocated = 0;
                for (int round = 0; round < 2; ++round) // The first compiles the methods.
                {
                    long before = GC.GetAllocatedBytesForCurrentThread();
                    player.Place(new Pose(default(Vec3)));
                    Walk(player, 200);
                    player.ViewHeld(1, player.View(0.5f, Head).Origin, Head);
                    player.AimTeleport(new TeleportRequest { HasHand = true, Hand = Head }, null, points);
                    allocated = GC.GetAllocatedBytesForCurrentThread() - before;
                }

                Expect(allocated == 0, allocated + " bytes");
            }
        }

        public static void CallbacksAreStaticAndMarkedForAheadOfTimeCompilers()
        {
            Delegate[] entries = typeof(Fw).Assembly.GetType("Footwork.Callbacks").GetFields(Private)
                .Where(field => field.IsInitOnly).Select(field => field.GetValue(null)).OfType<Delegate>().ToArray();
            Expect(entries.Length == 6, "six callbacks");
            foreach (Delegate entry in entries)
            {
                CustomAttributeData mark = entry.Method.CustomAttributes.Single(each => each.AttributeType.Name == "MonoPInvokeCallbackAttribute");
                Expect(entry.Method.IsStatic && (Type)mark.ConstructorArguments[0].Value == entry.GetType(), entry.Method.Name);
            }
        }

        /// <summary>The right hand is closed, at the head.</summary>
        private static RigResult Walk(Player player, int ticks, float forward = 1, float turn = 0)
        {
            RigInput input = Player.NewInput();
            input.Player.HasHead = true;
            input.Player.Head = Head;
            input.Player.Move = new Vec2(0, forward);
            input.Player.Turn = turn;
            input.Hands1 = new HandInput { HasPose = true, Pose = Head, Grip = true };
            RigResult result = default(RigResult);
            for (int tick = 0; tick < ticks; ++tick)
            {
                player.Step(ref input, Dt, out result);
            }

            return result;
        }

        private static void ExpectAt(Vec3 actual, float x, float y, float z) => Expect(
            Math.Abs(actual.X - x) + Math.Abs(actual.Y - y) + Math.Abs(actual.Z - z) < 0.01,
            $"({actual.X}, {actual.Y}, {actual.Z}) is not ({x}, {y}, {z})");

        private static string Snake(string name) => Regex.Replace(name, "[A-Z]", "_$0").ToLowerInvariant();

        private static T Thrown<T>(Action action)
            where T : Exception
        {
            try
            {
                action();
            }
            catch (T exception)
            {
                return exception;
            }

            throw new InvalidOperationException("no " + typeof(T).Name);
        }
    }
}
