using System;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;

namespace Footwork
{
    /// <summary>
    /// Leads the library's calls to an <see cref="IWorld"/> and to the game's rules. Ahead-of-time compilers can only
    /// pass static methods that carry the attribute, so the instance travels in the context. No exception may unwind
    /// through native code, so the first is kept until the library has returned.
    /// </summary>
    internal sealed unsafe class Callbacks
    {
        private static readonly Callback SweepEntry = Sweep;
        private static readonly Callback RaycastEntry = Raycast;
        private static readonly Callback SurfaceEntry = Surface;
        private static readonly ListCallback ContactsEntry = Contacts;
        private static readonly Callback HeightEntry = Height;
        private static readonly RuleCallback MayLandEntry = MayLand;

        private readonly IWorld engine;
        private readonly bool mirror;
        private readonly Contact[] contacts = new Contact[64];
        private Exception failure;

        internal Callbacks(IWorld engine, bool mirror)
        {
            this.engine = engine;
            this.mirror = mirror;
        }

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate uint Callback(IntPtr context, IntPtr asked, IntPtr answer);

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate uint ListCallback(IntPtr context, IntPtr asked, IntPtr answers, uint room);

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate uint RuleCallback(IntPtr context, IntPtr point, IntPtr normal, IntPtr surface);

        internal static IntPtr HeightPointer => Marshal.GetFunctionPointerForDelegate(HeightEntry);

        internal LandingRule LandingRule { get; set; }

        internal HeightFunction Heights { get; set; }

        /// <summary>Makes the world call this instance, which is behind <paramref name="handle"/>.</summary>
        internal void Connect(ref World world, GCHandle handle)
        {
            world.Context = GCHandle.ToIntPtr(handle);
            world.MayLand = Marshal.GetFunctionPointerForDelegate(MayLandEntry);
            if (engine == null)
            {
                return;
            }

            world.Sweep = Marshal.GetFunctionPointerForDelegate(SweepEntry);
            world.Raycast = Marshal.GetFunctionPointerForDelegate(RaycastEntry);
            world.Contacts = Marshal.GetFunctionPointerForDelegate(ContactsEntry);
            world.Surface = Marshal.GetFunctionPointerForDelegate(SurfaceEntry);
        }

        internal void ThrowIfFailed()
        {
            Exception kept = failure;
            if (kept != null)
            {
                failure = null;
                ExceptionDispatchInfo.Capture(kept).Throw();
            }
        }

        private static Callbacks From(IntPtr context) => (Callbacks)GCHandle.FromIntPtr(context).Target;

        [MonoPInvokeCallback(typeof(Callback))]
        private static uint Sweep(IntPtr context, IntPtr asked, IntPtr answer) =>
            From(context).Cast(false, (Query*)asked, (Hit*)answer);

        [MonoPInvokeCallback(typeof(Callback))]
        private static uint Raycast(IntPtr context, IntPtr asked, IntPtr answer) =>
            From(context).Cast(true, (Query*)asked, (Hit*)answer);

        [MonoPInvokeCallback(typeof(ListCallback))]
        private static uint Contacts(IntPtr context, IntPtr asked, IntPtr answers, uint room) =>
            From(context).List((Query*)asked, (Contact*)answers, room);

        [MonoPInvokeCallback(typeof(Callback))]
        private static uint Surface(IntPtr context, IntPtr asked, IntPtr answer) =>
            From(context).Describe((SurfaceId*)asked, (Surface*)answer);

        [MonoPInvokeCallback(typeof(RuleCallback))]
        private static uint MayLand(IntPtr context, IntPtr point, IntPtr normal, IntPtr surface) =>
            From(context).Judge(*(Vec3*)point, *(Vec3*)normal, ((SurfaceId*)surface)->Collider);

        [MonoPInvokeCallback(typeof(Callback))]
        private static uint Height(IntPtr context, IntPtr asked, IntPtr answer) =>
            From(context).Measure(*(GridIndex*)asked, (float*)answer);

        private uint Judge(Vec3 point, Vec3 normal, ulong collider)
        {
            try
            {
                bool may = LandingRule?.Invoke(mirror ? point.Mirrored() : point, mirror ? normal.Mirrored() : normal, collider) ?? true;
                return may ? 1u : 0u;
            }
            catch (Exception exception)
            {
                return Keep(exception);
            }
        }

        private uint Measure(GridIndex sample, float* answer)
        {
            try
            {
                *answer = Heights(sample.X, mirror ? -sample.Z : sample.Z);
                return 1;
            }
            catch (Exception exception)
            {
                return Keep(exception);
            }
        }

        private uint Cast(bool ray, Query* query, Hit* answer)
        {
            try
            {
                var question = new Question(*query, mirror);
                Hit hit;
                bool found = ray ? engine.Raycast(ref question, out hit) : engine.Sweep(ref question, out hit);
                *answer = mirror ? hit.Mirrored() : hit;
                return found ? 1u : 0u;
            }
            catch (Exception exception)
            {
                return Keep(exception);
            }
        }

        private uint List(Query* query, Contact* answers, uint room)
        {
            try
            {
                var question = new Question(*query, mirror);
                int most = (int)Math.Min(room, contacts.Length);
                int count = Math.Max(Math.Min(engine.Contacts(ref question, contacts, most), most), 0);
                for (int i = 0; i < count; ++i)
                {
                    answers[i] = mirror ? contacts[i].Mirrored() : contacts[i];
                }

                return (uint)count;
            }
            catch (Exception exception)
            {
                return Keep(exception);
            }
        }

        private uint Describe(SurfaceId* id, Surface* answer)
        {
            try
            {
                bool found = engine.Surface(id->Collider, out Surface surface);
                *answer = mirror ? surface.Mirrored() : surface;
                return found ? 1u : 0u;
            }
            catch (Exception exception)
            {
                return Keep(exception);
            }
        }

        private uint Keep(Exception exception)
        {
            failure = failure ?? exception;
            return 0;
        }
    }

    /// <summary>Mono's and Unity's ahead-of-time compilers know this attribute by its name.</summary>
    [AttributeUsage(AttributeTargets.Method)]
    internal sealed class MonoPInvokeCallbackAttribute : Attribute
    {
        public MonoPInvokeCallbackAttribute(Type type)
        {
            Type = type;
        }

        public Type Type { get; }
    }
}
