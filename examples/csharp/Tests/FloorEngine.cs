using System;

namespace Footwork.Tests
{
    /// <summary>The benchmark's engine: a level floor at zero, which costs next to nothing itself.</summary>
    internal sealed class FloorEngine : IWorld
    {
        private static readonly Vec3 Up = new Vec3(0, 1, 0);

        public bool Sweep(ref Question question, out Hit hit)
        {
            Vec3 a = question.Capsule.A, motion = question.Motion;
            float gap = GapOf(question.Capsule);
            float fraction = Math.Max(gap, 0) / -motion.Y;
            hit = new Hit(fraction, new Vec3(a.X + (motion.X * fraction), 0, a.Z + (motion.Z * fraction)), Up, default(SurfaceId));
            return motion.Y < 0 && fraction <= 1 && question.Accepts(hit.Point, Up, 0);
        }

        public bool Raycast(ref Question question, out Hit hit) => Sweep(ref question, out hit);

        public int Contacts(ref Question question, Contact[] contacts, int room)
        {
            Capsule capsule = question.Capsule;
            contacts[0] = new Contact(new Vec3(capsule.A.X, 0, capsule.A.Z), Up, GapOf(capsule), default(SurfaceId));
            return contacts[0].Separation <= question.Margin && question.Accepts(contacts[0].Point, Up, 0) ? 1 : 0;
        }

        public bool Surface(ulong collider, out Surface surface)
        {
            surface = new Surface { Pose = new Pose(default(Vec3)) };
            return true;
        }

        private static float GapOf(Capsule capsule) => Math.Min(capsule.A.Y, capsule.B.Y) - capsule.Radius;
    }
}
