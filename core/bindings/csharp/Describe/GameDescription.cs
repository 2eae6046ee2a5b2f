// Everything that a game's classes offer. A mistake is added to Problems, and spoils only its own entry.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

namespace Cantrip
{
    sealed class GameDescription
    {
        const BindingFlags PublicStatic = BindingFlags.Public | BindingFlags.Static | BindingFlags.DeclaredOnly;
        static readonly char[] ListSeparators = ",，、;；".ToCharArray();

        public readonly List<string> Problems = new List<string>();
        public readonly List<DomainDescription> Domains = new List<DomainDescription>();
        public readonly List<MethodDescription> Methods = new List<MethodDescription>();
        public readonly TypeTable Types;

        readonly Dictionary<string, MethodDescription> methodsByName = new Dictionary<string, MethodDescription>();
        readonly HashSet<Type> readForDomains = new HashSet<Type>(), readForMethods = new HashSet<Type>();
        /// <summary>Those of this addition, which the runtime does not know yet.</summary>
        List<MethodDescription> added;

        public IEnumerable<Type> Classes => readForDomains;

        public GameDescription()
        {
            Types = new TypeTable(Problems);
            Types.NameOf(typeof(Unlisted));
        }

        /// <summary>Gives the new methods. New types and domains go to the ends of their lists.</summary>
        public List<MethodDescription> Add(List<Type> classes, List<Type> otherTypes,
                                           List<KeyValuePair<string, PseudoMethod>> singleMethods)
        {
            added = new List<MethodDescription>();
            int knownDomains = Domains.Count;
            IEnumerable<Type> taken = classes.SelectMany(each => each.GetMethods(PublicStatic))
                .SelectMany(method => method.GetParameters()).Select(parameter => parameter.ParameterType)
                .Where(type => type.IsDefined(typeof(PFC_Domain), false));
            foreach (Type each in classes.Concat(otherTypes).Concat(taken).Where(readForDomains.Add))
                ReadDomains(each);
            foreach (DomainDescription domain in Domains.Skip(knownDomains))
                domain.All.AddRange(Ancestry(domain).Reverse().SelectMany(each => each.Own));
            foreach (Type each in classes.Where(readForMethods.Add))
                ReadClass(each);
            foreach (KeyValuePair<string, PseudoMethod> each in singleMethods)
                Set(each.Key, each.Value);
            Methods.AddRange(added);
            SetApartUnsureLists(Domains.Count > knownDomains ? Methods : added);

            // A class that is only there to declare domains is no type.
            IEnumerable<Type> mentioned = otherTypes
                .Where(type => type.IsDefined(typeof(PFC_Type), false) || !type.IsDefined(typeof(PFC_Domain), false))
                .Concat(Domains.SelectMany(domain => domain.Own)
                    .Concat(added.Where(method => method.Parameters != null).SelectMany(method => method.Parameters))
                    .SelectMany(one => new[] { one }.Concat(one.Passes)).Select(parameter => parameter.Type))
                .Concat(added.Select(method => method.Result).Where(result => result != null));
            foreach (Type each in mentioned)
                Types.NameOf(each);
            Types.Finish();
            return added;
        }

        void Set(string name, PseudoMethod method)
        {
            if (methodsByName.TryGetValue(name, out MethodDescription other) && added.Remove(other))
            {
                methodsByName.Remove(name);
            }
            else if (other?.CallbackStyle != null)
            {
                // Scripts have been compiled against its signature, so that stays.
                other.CallbackStyle = method;
                return;
            }
            ReadMethod(name, method.Method, method);
        }

        void ReadDomains(Type type)
        {
            foreach (PFC_Domain mark in type.GetCustomAttributes<PFC_Domain>(false))
            {
                try
                {
                    string name = Names.Spellable(mark.Name ?? "");
                    if (Domains.Any(other => other.Name == name))
                        throw new DescriptionException("it is declared twice.");
                    Domains.Add(new DomainDescription
                    {
                        Name = name, Help = mark.Help, Own = MethodReader.ReadPairs(mark.TypesAndNames, "PFC_Domain"),
                        Extends = string.IsNullOrEmpty(mark.Extends) ? null : Names.Spellable(mark.Extends),
                    });
                }
                catch (DescriptionException mistake)
                {
                    Problems.Add($"The domain {mark.Name} of {type.FullName} is left out: {mistake.Message}");
                }
            }
        }

        /// <summary>The domain, then what it extends. It ends even at a cycle, which the runtime reports.</summary>
        IEnumerable<DomainDescription> Ancestry(DomainDescription domain)
        {
            var seen = new HashSet<DomainDescription>();
            while (domain != null && seen.Add(domain))
            {
                yield return domain;
                string extends = domain.Extends;
                domain = Domains.Find(other => other.Name == extends);
            }
        }

        /// <summary>
        /// One that nothing declares has no named parameters, but still keeps other domains' scripts out. If its text
        /// is a list, it extends the same list without its last item.
        /// </summary>
        DomainDescription DomainNamed(string text)
        {
            string name = Names.Spellable(text);
            DomainDescription domain = Domains.Find(each => each.Name == name);
            if (domain != null)
                return domain;
            string[] listed = text.Split(ListSeparators).Where(each => each.Any(char.IsLetterOrDigit)).ToArray();
            domain = new DomainDescription
            {
                Name = name, Help = name == text ? null : text, Listed = listed.Select(Names.Spellable).ToArray(),
                Extends = listed.Length > 1 ? DomainNamed(string.Join(",", listed.Take(listed.Length - 1))).Name : null,
            };
            domain.All.AddRange(Ancestry(domain).Reverse().SelectMany(each => each.Own));
            Domains.Add(domain);
            return domain;
        }

        /// <summary>
        /// A list that is part of a longer one, but not its beginning, does not say at which places its methods read.
        /// So they share scripts with no longer list, where they might get the wrong object.
        /// </summary>
        void SetApartUnsureLists(List<MethodDescription> methods)
        {
            foreach (IGrouping<DomainDescription, MethodDescription> group in
                     methods.Where(each => each.Domain?.Listed?.Length > 0).GroupBy(each => each.Domain).ToList())
            {
                string[] part = group.Key.Listed;
                string[] whole = Domains.Select(each => each.Listed ?? each.All.Select(one => one.Name).ToArray())
                    .FirstOrDefault(each => IsAmong(part, each) && !part.SequenceEqual(each.Take(part.Length)));
                if (whole == null)
                    continue;
                string name = group.Key.Name + "_alone";
                DomainDescription alone = Domains.Find(each => each.Name == name);
                if (alone == null)
                {
                    string advice = $"\"{string.Join(", ", part)}\" is part of \"{string.Join(", ", whole)}\" but " +
                        "not its beginning, so the places that its methods read are unknown, and new ones share no " +
                        "script with a longer list. List every common parameter up to the last that a method " +
                        "reads, or declare its domain with PFC_Domain.";
                    Problems.Add($"{PlaceOf(group.First().Method)}: {advice}");
                    alone = new DomainDescription { Name = name, Extends = group.Key.Extends, Help = advice };
                    alone.All.AddRange(group.Key.All);
                    Domains.Add(alone);
                }
                // Scripts have been compiled against the others.
                foreach (MethodDescription each in group.Where(added.Contains))
                    each.Domain = alone;
            }
        }

        /// <summary>In the same order.</summary>
        static bool IsAmong(string[] part, string[] whole) =>
            whole.Aggregate(0, (found, each) => found < part.Length && part[found] == each ? found + 1 : found) ==
            part.Length;

        void ReadClass(Type type)
        {
            IEnumerable<MethodInfo> methods = type.GetMethods(PublicStatic)
                .Where(each => !each.IsSpecialName && !each.IsDefined(typeof(PseudocodeFuncClass_Ignore)))
                .OrderBy(each => each.MetadataToken);
            foreach (MethodInfo method in methods)
            {
                Delegate callbackStyle = MethodReader.IsCallbackStyle(method)
                    ? Delegate.CreateDelegate(typeof(PseudoMethod), method) : null;
                ReadMethod(method.Name, method, (PseudoMethod)callbackStyle);
            }
        }

        void ReadMethod(string name, MethodInfo method, PseudoMethod callbackStyle)
        {
            var mistakes = new List<string>();
            try
            {
                MethodDescription read = MethodReader.Read(name, method, callbackStyle, DomainNamed, mistakes);
                if (methodsByName.TryGetValue(name, out MethodDescription other))
                {
                    // The first keeps the name, but what may be a mere helper never takes it from a callback-style
                    // method.
                    if (callbackStyle == null || other.CallbackStyle != null || !added.Remove(other))
                        throw new DescriptionException($"{PlaceOf(other.Method)} has that name already.");
                    Problems.Add($"{PlaceOf(other.Method)} is left out: {PlaceOf(method)} has that name already.");
                }
                added.Add(methodsByName[name] = read);
                Problems.AddRange(mistakes.Select(mistake => $"{PlaceOf(method)}: {mistake}"));
            }
            catch (DescriptionException mistake)
            {
                Problems.Add($"{PlaceOf(method)} is left out: {mistake.Message}");
            }
        }

        static string PlaceOf(MethodInfo method) => $"{method.DeclaringType?.FullName}.{method.Name}";
    }
}
