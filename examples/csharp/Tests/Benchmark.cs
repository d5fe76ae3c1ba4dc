using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Linq;
using System.Runtime.InteropServices;

namespace Footwork.Tests
{
    /// <summary>Times each job of examples/c/bench/peer.h beside the same in C++, and prints both as JSON.</summary>
    internal static class Benchmark
    {
        private const int JobCount = 17;
        private static readonly Box[] Boxes = new Box[5000];
        private static readonly Portal[] Portals = new Portal[8];
        private static readonly RigInput[] Inputs = new RigInput[900];
        private static readonly float[] Numbers = new float[600000];
        private static Prop prop;

        internal static void Run()
        {
            peer_data(Boxes, Portals, out prop, Inputs, Numbers);
            Func<Job, Func<float>>[] kinds = { Tick, Cross, Batch, Heights, Glide, Yaw };
            var rows = new List<string>();
            for (uint index = 0; index < JobCount; ++index)
            {
                peer_job_at(index, out Job job);
                string name = Marshal.PtrToStringAnsi(job.Name);
                Func<float> work = kinds[job.Kind](job);
                double best = double.MaxValue, peerBest = double.MaxValue;
                for (var all = Stopwatch.StartNew(); all.Elapsed.TotalSeconds < 0.7;) // Long enough for the last tier of compiling.
                {
                    var watch = Stopwatch.StartNew();
                    float ours = work();
                    best = Math.Min(best, watch.Elapsed.TotalSeconds * 1e9 / job.Calls);
                    watch.Restart();
                    float theirs = peer_run(index);
                    peerBest = Math.Min(peerBest, watch.Elapsed.TotalSeconds * 1e9 / job.Calls);
                    Program.Expect(Math.Abs(ours - theirs) <= 1e-3 * (1 + Math.Abs(theirs)), $"{name} gave {ours} in C# and {theirs} in C++.");
                }

                rows.Add(FormattableString.Invariant($"{{\"name\": \"csharp/{name}\", \"ns\": {best:F1}, \"peer\": \"cpp\", \"peer_ns\": {peerBest:F1} }}"));
            }

            Console.WriteLine("[" + string.Join(",\n", rows) + "]");
        }

        private static Vec3 ThreeAt(int i) => new Vec3(Numbers[i], Numbers[i + 1], Numbers[i + 2]);

        private static Func<float> Tick(Job job)
        {
            Level level = job.Size == 0 ? new Level(new FloorEngine()) : new Level(Boxes.Take(job.Size).ToArray(), job.Portals);
            if (job.Size > 100)
            {
                level.IndexBoxes(job.Size);
            }

            for (int i = 0; i < job.Portals; ++i)
            {
                level.SetPortal(i, Portals[i]);
            }

            return () =>
            {
                var player = new Player(level, job.Props);
                if (job.Props > 0)
                {
                    player.SetProp(0, prop);
                }

                RigResult result = default(RigResult);
                for (int i = 0; i < job.Calls; ++i)
                {
                    player.Step(ref Inputs[i], 1f / 90, out result);
                }

                return result.Player.Body.Position.X + result.Player.Body.Position.Z;
            };
        }

        private static Func<float> Cross(Job job)
        {
            Portal[] portals = Portals.Take(job.Portals).ToArray();
            return () =>
            {
                int count = 0;
                for (int i = 0; i < job.Calls; ++i)
                {
                    Fw.CrossPortals(portals, ThreeAt(i), ThreeAt(i + 3), 0, 0, out Crossing crossing);
                    count += crossing.Count;
                }

                return count;
            };
        }

        private static Func<float> Batch(Job job)
        {
            float[][] runs = Enumerable.Range(0, 6).Select(i => Numbers.Skip(i * job.Size).Take(job.Size).ToArray()).ToArray();
            var crossed = new byte[job.Size];
            Fw.GateOf(Portals[0], 1, 0, out bool found, out Gate gate);
            return () =>
            {
                uint count = 0;
                for (int i = 0; i < job.Calls; ++i)
                {
                    Fw.CrossAll(gate, runs[0], runs[1], runs[2], runs[3], runs[4], runs[5], crossed, 0, out count);
                }

                return count;
            };
        }

        private static Func<float> Heights(Job job)
        {
            var heights = new float[Numbers.Length];
            Fw.SettingsInit(ComfortPreset.Standard, out Settings settings);
            Fw.SettingsSet(ref settings, "terrain.samples", job.Size);
            Fw.SettingsSet(ref settings, "terrain.frequency", job.Frequency);
            Fw.TerrainInit(ref settings, out Terrain terrain);
            return () =>
            {
                for (int i = 0; i < job.Calls; ++i)
                {
                    Fw.TerrainHeights(ref terrain, new GridIndex(i, -i), heights);
                }

                return heights[0];
            };
        }

        private static Func<float> Glide(Job job) => () =>
        {
            Glide moved = default(Glide);
            for (int i = 0; i < job.Calls; ++i)
            {
                Fw.GlideToward(moved.Velocity, ThreeAt(i), 10, 0.01f, out moved);
            }

            return moved.Velocity.X;
        };

        private static Func<float> Yaw(Job job) => () =>
        {
            double sum = 0;
            for (int i = 0; i < job.Calls; ++i)
            {
                Fw.HeadYaw(Inputs[i % 900].Player.Head.Orientation, 0, out float angle);
                sum += angle;
            }

            return (float)sum;
        };

        [DllImport("footwork_peer")]
        private static extern void peer_job_at(uint index, out Job job);

        [DllImport("footwork_peer")]
        private static extern void peer_data([Out] Box[] boxes, [Out] Portal[] portals, out Prop prop, [Out] RigInput[] inputs, [Out] float[] numbers);

        [DllImport("footwork_peer")]
        private static extern float peer_run(uint index);

        [StructLayout(LayoutKind.Sequential)]
        private struct Job
        {
            public IntPtr Name;
            public int Kind;
            public int Calls;
            public int Size;
            public int Portals;
            public int Props;
            public float Frequency;
        }
    }
}
