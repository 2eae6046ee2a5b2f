// How runs reach the studio: as recordings, or over the live link. Define CANTRIP_NO_LINK to remove the link.
using System;
using System.Collections.Generic;

namespace Cantrip
{
    public sealed unsafe partial class Runtime
    {
        /// <summary>While there is a link: each script's last run, by its handle.</summary>
        Dictionary<ulong, Rerunner> lastCommons = null;

        sealed class Rerunner
        {
            public readonly LastCommons Commons = new LastCommons();
            public WeakReference Script;
        }

        internal Action<string> Recorded { get; private set; }
        internal bool IsLinked => lastCommons != null;

        /// <summary>Gives the lines of a *.run.jsonl as things happen. Null ends any recording.</summary>
        public void Record(Action<string> write) =>
            Record(write, new NativeRecordOptions { Write = Callbacks.Recorded });

        /// <summary>Keeps recent runs in memory, and gives them as a whole *.run.jsonl each time one fails.</summary>
        public void RecordFailures(Action<string> failed) =>
            Record(failed, new NativeRecordOptions { Failed = Callbacks.Recorded });

        void Record(Action<string> receiver, NativeRecordOptions options)
        {
            using (Enter())
            {
                Check(Native.cantrip_record(Handle, null));
                Recorded = receiver;
                options.User = user;
                if (receiver != null)
                    Check(Native.cantrip_record(Handle, &options));
            }
        }

#if !CANTRIP_NO_LINK
        /// <summary>
        /// Attaches to the studio of the project in that folder, whenever there is one. Tick serves the link.
        /// </summary>
        public void StartLink(string projectFolder, string gameName = null)
        {
            using (Enter())
            {
                var options = new NativeLinkOptions
                {
                    Project = Scratch.Name(projectFolder), Name = Scratch.Name(gameName), Rerun = Callbacks.Rerun,
                    User = user,
                };
                Check(Native.cantrip_link(Handle, &options));
                lastCommons = lastCommons ?? new Dictionary<ulong, Rerunner>();
            }
        }

        public void StopLink()
        {
            Check(Native.cantrip_link(Handle, null));
            lastCommons = null;
        }

        public LinkState Link
        {
            get
            {
                var info = default(NativeLinkInfo);
                if (IsLinked)
                    Check(Native.cantrip_link_info(Handle, &info));
                return new LinkState
                {
                    IsAttached = info.Connected != 0, Reloads = info.Reloads, Dropped = info.Dropped,
                };
            }
        }
#endif

        // The library forgets an object that no script holds, though the game may still have it, so C# remembers.
        internal void RememberRun(Script script, object[] commons)
        {
            if (!lastCommons.TryGetValue(script.Handle, out Rerunner last))
                lastCommons.Add(script.Handle, last = new Rerunner { Script = new WeakReference(script) });
            last.Commons.Remember(commons);
        }

        internal Status Rerun(ulong handle)
        {
            if (!IsLinked || !lastCommons.TryGetValue(handle, out Rerunner last) ||
                !(last.Script.Target is Script script))
                return Status.NotFound;
            object[] commons = last.Commons.Recall(this);
            if (commons == null)
                return Status.Refused;
            script.Run(commons);
            return Status.Ok;
        }
    }

    public struct LinkState
    {
        public bool IsAttached;
        /// <summary>Scripts, cells, modules and machines that the studio has replaced.</summary>
        public long Reloads;
        /// <summary>What was not sent because the studio was too slow.</summary>
        public long Dropped;
    }
}
